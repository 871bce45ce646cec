import type { MoveName } from '#machines/rulebound/rules/things.ts'

const SWIPE_PX = 28

type Listeners = Record<
  'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
  (event: PointerEvent) => void
>

function findDirection(x: number, y: number): MoveName {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left'
  return y > 0 ? 'down' : 'up'
}

/** Returns listeners for `v-on` that report each swipe once, however long it goes on. */
export function useSwipe(onSwipe: (direction: MoveName) => void): Listeners {
  let start: PointerEvent | undefined
  const end = (): void => (start = undefined)
  return {
    pointerdown(event) {
      start = event.button === 0 ? event : undefined
    },
    pointermove(event) {
      if (start?.pointerId !== event.pointerId || event.buttons === 0) return
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY]
      if (Math.hypot(x, y) < SWIPE_PX) return
      end()
      onSwipe(findDirection(x, y))
    },
    pointerup: end,
    pointercancel: end,
  }
}
