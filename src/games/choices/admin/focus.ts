import { inject, provide, watch, type InjectionKey, type Ref, type WatchSource } from 'vue'

const FALLBACK: InjectionKey<Readonly<Ref<HTMLElement | null>>> = Symbol('focus fallback')

export const provideFocusFallback = (element: Readonly<Ref<HTMLElement | null>>): void =>
  provide(FALLBACK, element)

/** A change may remove the button that began it. The focus then goes to the fallback instead of being lost. */
export function useFocusFallback(changes: WatchSource): void {
  const fallback = inject(FALLBACK)
  function restoreFocus(): void {
    if (document.activeElement === document.body) fallback?.value?.focus({ preventScroll: true })
  }
  watch(changes, restoreFocus, { flush: 'post' })
}
