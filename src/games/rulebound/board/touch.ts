/**
 * Keeps a one-finger drag from starting a fling, as the browser would spend the next tap on stopping it.
 * Two fingers still zoom and scroll.
 */
export function preventFling(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault()
}
