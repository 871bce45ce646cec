import { shallowRef, watchPostEffect, type Ref, type ShallowRef } from 'vue'
import type { Size } from '../layout/rows.ts'

/** The size of an element, once it has one. It keeps its last size while it is hidden. */
export function useRoom(element: Readonly<Ref<HTMLElement | null>>): ShallowRef<Size | undefined> {
  const room = shallowRef<Size>()
  const observer = new ResizeObserver(() => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.value ?? {}
    const isNew = width !== room.value?.width || height !== room.value.height
    if (width > 0 && height > 0 && isNew) room.value = { width, height }
  })
  watchPostEffect((onCleanup) => {
    if (element.value) observer.observe(element.value)
    onCleanup(() => observer.disconnect())
  })
  return room
}
