import { onMounted, watch, type Ref } from 'vue'
import { inputValue } from '#ui/input.ts'
import { findHandlers, hasModifier, useGameKeys } from '#ui/keys.ts'
import { useRestore } from '#ui/restore.ts'
import { useTyping } from './useTyping.ts'

/** A dead key shows its accent alone until the next letter is typed. That must not count as a slip. */
const PENDING_ACCENT = /[\p{Sk}\p{Lm}'"~]$/u

/** Safari sends the Enter that confirms a composition after it has ended, and marks it only by this code. */
const INPUT_METHOD_KEY = 229

interface TypingBox {
  onInput: (event: Event) => void
  onCompositionEnd: (event: CompositionEvent) => void
  onKeydown: (event: KeyboardEvent) => void
  /** Starts a round, with the box empty and focused. */
  start: () => void
  focusBox: () => void
}

/** Keeps the text box and the chart in step, on keyboards that compose their text as well as plain ones. */
export function useTypingBox(box: Readonly<Ref<HTMLInputElement | null>>): TypingBox {
  const { snapshot, send } = useTyping()
  const { canRestore, restore, isRestored } = useRestore()
  const focusBox = (): void => box.value?.focus()

  /** Any write upsets a phone's keyboard, so this writes only when the box and the chart disagree. */
  function showTyped(): void {
    const { typed } = snapshot.value.context
    if (box.value && box.value.value !== typed) box.value.value = typed
  }
  watch(
    () => snapshot.value.context.typed,
    (typed) => typed === '' && showTyped(),
  )

  // The full-window statechart takes the game off the page, and the box comes back empty.
  onMounted(showTyped)
  onMounted(() => isRestored && document.activeElement === document.body && focusBox())

  /** The text of a composition that was cut short because it finished a word. Some keyboards then send it again. */
  let cutShort: string | undefined

  function onInput(event: Event): void {
    const isComposing = event instanceof InputEvent && event.isComposing
    const text = inputValue(event)
    const isEcho = !isComposing && text.trim() === cutShort
    cutShort = undefined
    if (isEcho) return showTyped()

    const settled = isComposing ? text.replace(PENDING_ACCENT, '') : text
    send({ type: 'TYPE', text: settled, isComposing })
    if (isComposing && snapshot.value.context.typed === settled.trim()) return
    if (isComposing) cutShort = text.trim()
    showTyped()
  }

  /** Most browsers send no input event after this one, so the finished text is taken from here. */
  function onCompositionEnd(event: CompositionEvent): void {
    if (!snapshot.value.context.isComposing) return
    send({ type: 'TYPE', text: inputValue(event) })
    showTyped()
  }

  function start(): void {
    cutShort = undefined
    send({ type: 'START' })
    showTyped()
    focusBox()
  }

  function onKeydown(event: KeyboardEvent): void {
    // A text box keeps every key to itself, but after New game this one has nothing of its own to undo.
    if (canRestore.value && findHandlers({ 'Mod+Z': restore }, event).length > 0) {
      event.preventDefault()
      return restore()
    }
    const { key, isComposing, keyCode } = event
    if (key !== 'Enter' || isComposing || keyCode === INPUT_METHOD_KEY) return
    if (snapshot.value.matches('idle')) return start()
    // Like Space, Enter takes a finished word. It also clears a half-typed one.
    send({ type: 'TYPE', text: `${snapshot.value.context.typed} ` })
    send({ type: 'TYPE', text: '' })
  }

  useGameKeys({
    // During a round, a letter typed outside any text box moves the focus to this one, and the browser then puts it there.
    any(event) {
      const isLetter = /^(\p{L}|Dead|Process)$/u.test(event.key) && !hasModifier(event)
      if (isLetter && !snapshot.value.can({ type: 'START' })) focusBox()
    },
  })

  return { onInput, onCompositionEnd, onKeydown, start, focusBox }
}
