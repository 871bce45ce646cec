import type { WalkthroughTarget } from '../host.ts'

const shownIn = (parent: Element, selector: string): Element[] =>
  [...parent.querySelectorAll(selector)].filter((element) => element.getClientRects().length > 0)

function contains(outer: DOMRect, inner: DOMRect): boolean {
  const fitsAcross = inner.left >= outer.left && inner.right <= outer.right
  return fitsAcross && inner.top >= outer.top && inner.bottom <= outer.bottom
}

/** Scrolling cannot reach what has been panned out of the diagram. */
function shownInChart(panel: Element, selector: string): Element[] {
  return shownIn(panel, '[data-part="chart"]').flatMap((chart) =>
    shownIn(chart, selector).filter((part) =>
      contains(chart.getBoundingClientRect(), part.getBoundingClientRect()),
    ),
  )
}

/** The element that a step points at, if the panel shows one. */
export function findTarget(panel: Element, target: WalkthroughTarget): Element | undefined {
  switch (target) {
    case 'state':
      // A state comes after those that hold it.
      return shownInChart(panel, '[data-state-id][aria-current]').at(-1)
    case 'guard':
      return shownInChart(panel, '[data-part="guard"]')[0]
    case 'history':
      return shownIn(panel, '[data-part="history"]')[0]
    case 'event':
      return shownIn(panel, '[data-part="event"]:has(button:not([data-dimmed]))')[0]
    default:
      return shownIn(panel, `[data-event="${CSS.escape(target.event)}"]`)[0]
  }
}
