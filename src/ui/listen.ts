import { onMounted, onUnmounted } from 'vue'

/** Listens on the window while the calling component is mounted. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  onMounted(() => addEventListener(type, listener, capture))
  onUnmounted(() => removeEventListener(type, listener, capture))
}

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey

/** The digit on a pressed key. It goes by position, as AZERTY digits would otherwise need Shift. */
export function digitOf(event: KeyboardEvent): number | undefined {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0]
  return digit === undefined || hasModifier(event) ? undefined : Number(digit)
}
