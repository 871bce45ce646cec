import { nextTick, watch, type Ref } from 'vue'

/** Something that opens further down scrolls itself into view. This returns the person to their place when it closes. */
export function useScrollBack(content: Readonly<Ref<HTMLElement | null>>, isOpen: () => boolean): void {
  let top = 0
  watch(isOpen, async (hasOpened) => {
    const scroller = content.value?.closest('[data-part="scroller"]')
    if (hasOpened) top = scroller?.scrollTop ?? 0
    else await nextTick(() => scroller?.scrollTo({ top }))
  })
}
