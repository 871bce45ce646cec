import { computed, onMounted, onUnmounted, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { WalkthroughStep } from '../host.ts'
import { findTarget } from './targets.ts'

/** The diagram is laid out, panned and folded in its own time, so the target is looked for this often. */
const LOOK_EVERY_MS = 200
const MARGIN = 6

/** Outlines what a step points at, and scrolls it into view below the step's words. Says whether it was found. */
export function usePointer(
  words: Readonly<Ref<HTMLElement | null>>,
  step: Readonly<Ref<WalkthroughStep | undefined>>,
): ComputedRef<boolean> {
  const target = shallowRef<Element>()
  const wordsHeight = shallowRef(0)
  const text = computed(() => step.value?.text)
  let scrolledFor: string | undefined

  function look(): void {
    const panel = words.value?.closest('.viz')
    const pointsAt = step.value?.pointsAt
    target.value = panel && pointsAt ? findTarget(panel, pointsAt) : undefined
    wordsHeight.value = words.value?.offsetHeight ?? 0
  }

  const timer = setInterval(look, LOOK_EVERY_MS)
  onMounted(look)
  onUnmounted(() => clearInterval(timer))
  watch(text, look, { flush: 'post' })

  watch(target, (element, _, onCleanup) => {
    element?.setAttribute('data-pointed-at', '')
    onCleanup(() => element?.removeAttribute('data-pointed-at'))
  })

  watch(
    [target, text, wordsHeight],
    ([element], _, onCleanup) => {
      // The words stick to the top of what scrolls, and nothing may be scrolled to beneath them.
      const { style } = words.value?.closest<HTMLElement>('[data-part="scroller"]') ?? {}
      style?.setProperty('scroll-padding-block', `${(words.value?.offsetHeight ?? 0) + MARGIN}px ${MARGIN}px`)
      onCleanup(() => style?.removeProperty('scroll-padding-block'))
      // Once a step has been shown, the person may scroll where they like.
      if (!element || scrolledFor === text.value) return
      scrolledFor = text.value
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    },
    { flush: 'post' },
  )

  return computed(() => target.value !== undefined)
}
