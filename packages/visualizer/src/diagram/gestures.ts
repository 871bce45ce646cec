import type { Point } from '../chart/layoutSource.ts'
import type { CameraControl } from './useCamera.ts'

const KEY_STEP = 48
export const ZOOM_STEP = 1.25
/** A press that moves less than this is a click. */
const SLOP = 5

const gap = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)

/** Listeners for the element that frames a drawing: drag and arrow keys pan; pinch, wheel, plus and minus zoom. */
export function gestures({ pan, zoom, fit }: CameraControl): Record<string, unknown> {
  const pointers = new Map<number, PointerEvent>()
  let isDragging = false

  const keys: Partial<Record<string, () => void>> = {
    ArrowLeft: () => pan([KEY_STEP, 0]),
    ArrowRight: () => pan([-KEY_STEP, 0]),
    ArrowUp: () => pan([0, KEY_STEP]),
    ArrowDown: () => pan([0, -KEY_STEP]),
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
    Home: fit,
  }

  function pointIn(frame: Element, { clientX, clientY }: MouseEvent): Point {
    const { left, top } = frame.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }

  const release = (event: PointerEvent): void => void pointers.delete(event.pointerId)

  return {
    pointerdown(event: PointerEvent) {
      if (event.button !== 0) return
      if (event.isPrimary) pointers.clear()
      isDragging = pointers.size > 0
      pointers.set(event.pointerId, event)
    },
    pointermove(event: PointerEvent) {
      const before = pointers.get(event.pointerId)
      if (!before || (!isDragging && gap(event, before) < SLOP)) return
      // The pointer is captured only once it drags, so a click reaches the part under it and the end of a drag does not.
      const frame = event.currentTarget as Element
      frame.setPointerCapture(event.pointerId)
      isDragging = true
      pointers.set(event.pointerId, event)
      const other = [...pointers.values()].find((pointer) => pointer !== event)
      if (other) zoom((gap(event, other) || 1) / (gap(before, other) || 1), pointIn(frame, other))
      else pan([event.clientX - before.clientX, event.clientY - before.clientY])
    },
    pointerup: release,
    pointercancel: release,
    pointerleave: release,
    wheel(event: WheelEvent) {
      event.preventDefault()
      const notch = Math.max(-120, Math.min(120, event.deltaY))
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan([-event.deltaX, 0])
      else zoom(2 ** (-notch / 300), pointIn(event.currentTarget as Element, event))
    },
    keydown(event: KeyboardEvent) {
      const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key]
      if (!act) return
      event.preventDefault()
      event.stopPropagation()
      act()
    },
  }
}
