import { useEventListener } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'

export interface Point {
  x: number
  y: number
}

/** Opens the menu on a right-click or the keyboard's menu key, and remembers where it should appear. */
export function useMenuOpening(open: () => void): {
  menuPoint: Ref<Point>
  openMenuAtTarget: (event: Event) => void
} {
  const menuPoint = shallowRef({ x: 0, y: 0 })

  function openMenu(event: Event, point: Point): void {
    const { target } = event
    // Dialogs and text boxes keep the browser's own menu, for copy and paste.
    if (
      !(target instanceof Element) ||
      target.closest('dialog, textarea, [type=text], [type=password], [type=search]')
    )
      return
    event.preventDefault()
    if (target.closest('[role=menu]')) return
    menuPoint.value = point
    open()
  }

  function openMenuAtTarget(event: Event): void {
    const target = event.currentTarget instanceof Element ? event.currentTarget : event.target
    if (!(target instanceof Element)) return
    const { left, top, width, height } = target.getBoundingClientRect()
    openMenu(event, { x: left + width / 2, y: top + Math.min(height + 8, height / 2 + 32) })
  }

  useEventListener('contextmenu', (event) => openMenu(event, { x: event.clientX, y: event.clientY }))
  useEventListener('keydown', (event) => {
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) openMenuAtTarget(event)
  })

  return { menuPoint, openMenuAtTarget }
}
