import { computed, onMounted, onUnmounted, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { WalkthroughStep } from '../host.ts'
import { findTarget, panTo } from './targets.ts'

/** The diagram is laid out, panned and folded in its own time, so the target is looked for this often. */
const LOOK_EVERY_MS = 200
const MARGIN = 6

function findScroller(element: HTMLElement | null): HTMLElement | null {
  if (!element || getComputedStyle(element).overflowY === 'auto') return element
  return findScroller(element.parentElement)
}

/** Outlines what a step points at, and scrolls it into view below the step's words. Says whether it was found. */
export function usePointer(
  words: Readonly<Ref<HTMLElement | null>>,
  step: Readonly<Ref<WalkthroughStep | undefined>>,
): ComputedRef<boolean> {
  const target = shallowRef<Element>()
  const wordsHeight = shallowRef(0)
  const text = computed(() => step.value?.text)
  // A step moves the view once. After that, the person may pan and scroll where they like.
  let pannedFor: string | undefined
  let scrolledFor: string | undefined
  // Nor does it move the view once they have pressed something, which they may do before its target is found.
  let pressedDuring: string | undefined
  const notePress = (): void => void (pressedDuring = text.value)
  watch(words, (element, _, onCleanup) => {
    const panel = element?.closest('.viz')
    panel?.addEventListener('pointerdown', notePress, { capture: true })
    onCleanup(() => panel?.removeEventListener('pointerdown', notePress, { capture: true }))
  })

  function look(): void {
    const panel = words.value?.closest('.viz')
    const pointsAt = step.value?.pointsAt
    target.value = panel && pointsAt ? findTarget(panel, pointsAt) : undefined
    if (panel && pointsAt && pannedFor !== text.value && (target.value ?? panTo(panel, pointsAt)))
      pannedFor = text.value
    wordsHeight.value = words.value?.offsetHeight ?? 0
  }

  const timer = setInterval(look, LOOK_EVERY_MS)
  onMounted(look)
  onUnmounted(() => clearInterval(timer))
  // Finding the target adds the step's task to its words, which may then be taller.
  watch([text, target], look, { flush: 'post' })

  watch(target, (element, _, onCleanup) => {
    element?.setAttribute('data-pointed-at', '')
    onCleanup(() => element?.removeAttribute('data-pointed-at'))
  })

  watch(
    [target, text, wordsHeight],
    ([element], _, onCleanup) => {
      // The words stick to the top of what scrolls, and nothing may be scrolled to beneath them.
      const { style } = findScroller(words.value) ?? {}
      style?.setProperty('scroll-padding-block', `${(words.value?.offsetHeight ?? 0) + MARGIN}px ${MARGIN}px`)
      onCleanup(() => style?.removeProperty('scroll-padding-block'))
      const shown = `${text.value} ${wordsHeight.value}`
      if (!element || scrolledFor === shown || pressedDuring === text.value) return
      scrolledFor = shown
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    },
    { flush: 'post' },
  )

  return computed(() => target.value !== undefined)
}
