import { useEventListener } from '@vueuse/core'

/** The usual limit for a double click. It stands in for the browser's count of clicks where there is none. */
const DOUBLE_CLICK_MS = 500
/** A finger that taps twice does not land on the same point. */
const DOUBLE_CLICK_PX = 32

const BUTTONS = 'button, a, summary, [role=button], [role=option], label:has([type=checkbox], [type=radio])'

interface Click {
  control: Element | null
  x: number
  y: number
  pressedAt: number
}

const findControl = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest(`${BUTTONS}, label, [data-repeats]`) ?? target) : null

/** Whether an event is on the control that was clicked, or on whatever has taken its place. */
function isInSamePlace({ control, x, y }: Click, event: MouseEvent): boolean {
  if (findControl(event.target) === control) return true
  if (Math.hypot(event.x - x, event.y - y) > DOUBLE_CLICK_PX) return false
  // If the control is still there, then the event is on its neighbour, such as the next square of a large board.
  return findControl(document.elementFromPoint(x, y)) !== control
}

const followsQuickly = (click: Click, press: PointerEvent): boolean =>
  press.timeStamp - click.pressedAt < DOUBLE_CLICK_MS

/** Whether the control that was clicked has a use for this part of a second click. */
function takesRepeat(control: Element | null, { type }: MouseEvent): boolean {
  if (control?.matches('[data-repeats]')) return true
  // Pressing twice selects a word, drags a slider and steps a number, and none of those needs the click.
  return type === 'mousedown' && !control?.matches(BUTTONS)
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Enter presses or submits wherever it does not start a new line. */
const pressesControl = ({ key, target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  (key === 'Enter' ? !target.matches('textarea') : key === ' ' && target.matches('button, [role=listbox]'))

/**
 * Makes a double click, a double tap or a held key one press. A control that is meant to be clicked again and again,
 * such as Undo, says so with the attribute `data-repeats`. The first click is never held back, so play is not slowed.
 */
export function useRepeatFilter(): void {
  /** The last click that counted. */
  let last: Click | undefined
  /** The press that has not yet become a click. */
  let press: PointerEvent | undefined

  function isRepeat(event: MouseEvent): boolean {
    if (!last || !press) return false
    // A mouse's count of two follows the person's own setting for a double click. Higher counts go by time, so that
    // someone who keeps clicking gets through. So do taps, which not every browser counts.
    const goesByTime = event.detail > 2 || press.pointerType !== 'mouse'
    return (goesByTime ? followsQuickly(last, press) : event.detail === 2) && isInSamePlace(last, event)
  }

  /** A press comes before its count is known, so it is only kept from a surface that has appeared under the pointer. */
  function filterPress(event: PointerEvent): void {
    press = event
    if (!last || findControl(event.target) === last.control) return
    if (followsQuickly(last, event) && isInSamePlace(last, event)) event.stopPropagation()
  }

  function filterMouse(event: MouseEvent): void {
    // A click that comes from a key, a label or a screen reader has no count or no press of its own.
    if (event.detail === 0 || !press) return
    const control = findControl(event.target)
    const isDropped = isRepeat(event) && !(control === last?.control && takesRepeat(control, event))
    if (isDropped) drop(event)
    if (event.type !== 'click') return
    if (!isDropped) last = { control, x: event.x, y: event.y, pressedAt: press.timeStamp }
    press = undefined
  }

  useEventListener('pointerdown', filterPress, { capture: true })
  // A select opens, and the focus moves, as soon as the mouse button is down.
  useEventListener(['mousedown', 'click'], filterMouse, { capture: true })
  useEventListener('keydown', (event) => event.repeat && pressesControl(event) && drop(event), {
    capture: true,
  })
}
