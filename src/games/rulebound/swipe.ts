const REACH_PX = 28

type Handlers = Record<
  'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
  (event: PointerEvent) => void
>

/** Otherwise the browser starts a fling, and spends the next tap on stopping it. Two fingers still zoom and scroll. */
export function holdStill(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault()
}

/** Listeners that turn each swipe into one move. */
export function swipes(onMove: (move: string) => void): Handlers {
  let start: PointerEvent | undefined
  const end = (): void => (start = undefined)
  return {
    pointerdown: (event) => void (start = event.button === 0 ? event : undefined),
    pointermove(event) {
      if (start?.pointerId !== event.pointerId || event.buttons === 0) return
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY]
      if (Math.hypot(x, y) < REACH_PX) return
      end()
      onMove(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'r' : 'l') : y > 0 ? 'd' : 'u')
    },
    pointerup: end,
    pointercancel: end,
  }
}
