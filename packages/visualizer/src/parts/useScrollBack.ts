import { nextTick, watch, type Ref } from 'vue'

/** Something that opens further down scrolls itself into view. This returns the person to their place when it closes. */
export function useScrollBack(scroller: Readonly<Ref<HTMLElement | null>>, isOpen: () => boolean): void {
  let top = 0
  watch(isOpen, async (hasOpened) => {
    if (hasOpened) top = scroller.value?.scrollTop ?? 0
    else await nextTick(() => scroller.value?.scrollTo({ top }))
  })
}
