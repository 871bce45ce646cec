import { useEventListener } from '@vueuse/core'

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * Keeps a double click or a held key from pressing a second control, such as the square that appears where Play again
 * was. Only the repeat itself is dropped, so quick play is never slowed.
 */
export function useRepeatFilter(): void {
  let firstControl: Element | undefined
  let firstBox: DOMRect | undefined

  function filterClick(event: MouseEvent): void {
    const { target, detail, x, y } = event
    // A click that comes from a key or a screen reader has no count.
    if (!(target instanceof Element) || detail === 0) return
    const control = target.closest('button, a, label') ?? target
    if (detail === 1) {
      // Measuring forces a layout, so a click leaves it to the press before it, when nobody is waiting yet.
      if (event.type === 'click' && control === firstControl) return
      firstControl = control
      firstBox = control.getBoundingClientRect()
    } else if (control !== firstControl && firstBox) {
      // A touch screen also counts quick taps on two neighbouring squares as a double tap.
      const { left, right, top, bottom } = firstBox
      if (x >= left && x < right && y >= top && y < bottom) drop(event)
    }
  }

  function filterKey(event: KeyboardEvent): void {
    const { target, repeat, key } = event
    if (!repeat || !(target instanceof Element)) return
    // Enter presses or submits wherever it does not start a new line.
    if (
      key === 'Enter' ? !target.matches('textarea') : key === ' ' && target.matches('button, [role=listbox]')
    )
      drop(event)
  }

  // A select opens, and the focus moves, as soon as the mouse button is down.
  useEventListener('mousedown', filterClick, { capture: true })
  useEventListener('click', filterClick, { capture: true })
  useEventListener('keydown', filterKey, { capture: true })
}
