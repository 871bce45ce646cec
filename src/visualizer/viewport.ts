import { computed, shallowRef, type ComputedRef } from 'vue'

const FITTED = { x: 0, y: 0, scale: 1 }
const KEY_STEP = 48

export interface Viewport {
  transform: ComputedRef<string>
  fit: () => void
  zoom: (factor: number) => void
  /** For the element that frames the drawing. */
  listeners: Record<string, unknown>
}

/** Pan and zoom by drag, pinch, wheel and keys. At scale 1 the drawing fits its frame, whatever its size. */
export function useViewport(): Viewport {
  const view = shallowRef(FITTED)
  const pointers = new Map<number, PointerEvent>()

  const fit = (): void => void (view.value = FITTED)
  const pan = (dx: number, dy: number): void =>
    void (view.value = { ...view.value, x: view.value.x + dx, y: view.value.y + dy })

  /** Keeps still the point that is this far from the frame's centre. */
  function zoom(factor: number, aroundX = 0, aroundY = 0): void {
    const { x, y, scale: before } = view.value
    const scale = Math.min(8, Math.max(0.5, before * factor))
    view.value = {
      scale,
      x: aroundX + ((x - aroundX) * scale) / before,
      y: aroundY + ((y - aroundY) * scale) / before,
    }
  }

  function zoomAt(event: MouseEvent, factor: number, { clientX, clientY } = event): void {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect()
    zoom(factor, clientX - left - width / 2, clientY - top - height / 2)
  }

  const KEYS: Partial<Record<string, () => void>> = {
    ArrowLeft: () => pan(KEY_STEP, 0),
    ArrowRight: () => pan(-KEY_STEP, 0),
    ArrowUp: () => pan(0, KEY_STEP),
    ArrowDown: () => pan(0, -KEY_STEP),
    '+': () => zoom(1.25),
    '=': () => zoom(1.25),
    '-': () => zoom(0.8),
    Home: fit,
  }

  return {
    transform: computed(() => `translate(${view.value.x}px, ${view.value.y}px) scale(${view.value.scale})`),
    fit,
    zoom,
    listeners: {
      pointerdown(event: PointerEvent) {
        if (event.button !== 0) return
        ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
        pointers.set(event.pointerId, event)
      },
      pointermove(event: PointerEvent) {
        const before = pointers.get(event.pointerId)
        if (!before) return
        pointers.set(event.pointerId, event)
        const other = [...pointers.values()].find((pointer) => pointer !== event)
        if (!other) return pan(event.clientX - before.clientX, event.clientY - before.clientY)
        const gap = (to: PointerEvent): number =>
          Math.hypot(to.clientX - other.clientX, to.clientY - other.clientY) || 1
        zoomAt(event, gap(event) / gap(before), other)
      },
      lostpointercapture: (event: PointerEvent) => pointers.delete(event.pointerId),
      wheel(event: WheelEvent) {
        event.preventDefault()
        zoomAt(event, 2 ** (-Math.max(-120, Math.min(120, event.deltaY)) / 300))
      },
      keydown(event: KeyboardEvent) {
        const act = event.ctrlKey || event.metaKey ? undefined : KEYS[event.key]
        if (!act) return
        event.preventDefault()
        act()
      },
    },
  }
}
