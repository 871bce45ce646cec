import { useEventListener, useMutationObserver } from '@vueuse/core'
import { onMounted, shallowRef, type CSSProperties, type Ref } from 'vue'
import { afterPaint } from '#ui/paint.ts'

const CONTROLS = 'button, a, input, select, textarea, [role=listbox], [role=application], [data-word]'
const CONTENT = 'p, li, label, [role=status], [role=img]'
const DECORATION = 'h1, h2, h3, svg, canvas'

/** What the note should keep clear of, from the best case to the least that will do. */
const OBSTACLES = [[CONTROLS, CONTENT, DECORATION], [CONTROLS, CONTENT], [CONTROLS]]
const STEP = 8

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Every place in the room for a box of this size, from the bottom up and from the middle outwards. */
function listSpots(room: DOMRect, width: number, height: number): DOMRect[] {
  const spots: DOMRect[] = []
  const middle = room.left + (room.width - width) / 2
  for (let y = room.bottom - height - STEP; y >= room.top; y -= STEP) {
    for (let aside = 0; middle - aside >= room.left + STEP; aside += STEP)
      spots.push(new DOMRect(middle - aside, y, width, height), new DOMRect(middle + aside, y, width, height))
  }
  return spots
}

/**
 * Keeps a floating note where it covers no control of its parent's, and if possible nothing else. Each game lays
 * itself out differently, so the place is measured. Where there is none, the note is invisible.
 */
export function useFreeSpot(note: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<CSSProperties>> {
  const style = shallowRef<CSSProperties>({ visibility: 'hidden' })
  let spot: DOMRect | undefined

  function place(): void {
    const element = note.value
    const parent = element?.parentElement
    if (!element || !parent) return
    const boxesOf = (selector: string): DOMRect[] =>
      [...parent.querySelectorAll(selector)]
        .filter(
          (each) => !element.contains(each) && each.checkVisibility({ checkOpacity: each.matches('h1') }),
        )
        .map((each) => each.getBoundingClientRect())
    const clearOf = (boxes: DOMRect[]) => (place: DOMRect) => !boxes.some((box) => overlap(box, place))

    // The note stays where it is for as long as that is as good as anywhere.
    if (spot && clearOf(boxesOf(OBSTACLES.flat().join()))(spot)) return
    const room = parent.getBoundingClientRect()
    const places = [...(spot ? [spot] : []), ...listSpots(room, element.offsetWidth, element.offsetHeight)]
    spot = undefined
    for (const selectors of OBSTACLES) spot ??= places.find(clearOf(boxesOf(selectors.join())))
    style.value = spot ? { translate: `${spot.x - room.x}px ${spot.y - room.y}px` } : { visibility: 'hidden' }
  }

  onMounted(place)
  // Measuring forces a layout, which would hold up the move that caused the change.
  useMutationObserver(
    () => note.value?.parentElement,
    () => afterPaint(place),
    { childList: true, subtree: true },
  )
  useEventListener('resize', () => {
    spot = undefined
    place()
  })
  return style
}
