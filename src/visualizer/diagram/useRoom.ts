import { shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { Size } from '../layout/rows.ts'

/** The size of an element, once it has one. It keeps its last size while it is hidden. */
export function useRoom(element: Readonly<Ref<HTMLElement | null>>): ShallowRef<Size | undefined> {
  const room = shallowRef<Size>()
  watch(element, (target, _before, onCleanup) => {
    if (!target) return
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = target
      if (width > 0 && height > 0) room.value = { width, height }
    })
    observer.observe(target)
    onCleanup(() => observer.disconnect())
  })
  return room
}
