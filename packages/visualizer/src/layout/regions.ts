import type { Box, LayOut, Layout, Point, View } from '../chart/layoutSource.ts'
import { listStates, listTransitions, type ChartState } from '../chart/model.ts'
import { rowsIn } from './graph.ts'
import { PADDING, sizeOfHeader, type Size } from './rows.ts'

/** The rooms that layouts are chosen for: the panel in a laptop's window, and on a phone. */
export const ROOMS: Record<View['shape'], Size> = {
  wide: { width: 800, height: 480 },
  tall: { width: 380, height: 620 },
}

/** How large a layout is drawn when it is fitted to a room. */
export function scaleIn(
  shape: View['shape'],
  { states: [[, , width, height] = [0, 0, 1, 1]] }: Layout,
): number {
  return Math.min(ROOMS[shape].width / width, ROOMS[shape].height / height)
}

function keepsToItself(region: ChartState): boolean {
  const inside = new Set(listStates(region).map(({ path }) => path))
  return listTransitions(region).every(
    ({ source, targets }) =>
      targets.every((target) => inside.has(target)) && !(source === region.path && targets.includes(source)),
  )
}

/** Regions with more states than this between them take too long to lay out one by one. */
const MOST_STATES = 64

/** The parts that can be laid out alone: the regions of a parallel chart if no arrow joins them, or else the whole. */
export function independentParts(chart: ChartState): ChartState[] {
  const isDivisible =
    chart.type === 'parallel' &&
    chart.children.length > 0 &&
    listStates(chart).length <= MOST_STATES &&
    chart.transitions.every(({ targets }) => targets.length === 0) &&
    chart.children.every(keepsToItself)
  return isDivisible ? chart.children : [chart]
}

const frameOf = ({ states }: Layout): Box => states[0] ?? [0, 0, 0, 0]

/** Puts a region in the middle of a frame that may be larger than it needs. */
function moveInto(frame: Box, layout: Layout): Layout {
  const [left, top, width, height] = frameOf(layout)
  const dx = frame[0] - left + Math.round((frame[2] - width) / 2)
  const dy = frame[1] - top + Math.round((frame[3] - height) / 2)
  const movePoint = ([x, y]: Point): Point => [x + dx, y + dy]
  const moveBox = ([x, y, ...size]: Box): Box => [x + dx, y + dy, ...size]
  const routes = Object.entries(layout.routes).map(
    ([id, { points, label, target }]) =>
      [
        id,
        { points: points.map(movePoint), label: label && moveBox(label), target: target && moveBox(target) },
      ] as const,
  )
  return { states: [frame, ...layout.states.slice(1).map(moveBox)], routes: Object.fromEntries(routes) }
}

const widthOf = (shelf: Layout[]): number =>
  shelf.reduce((sum, region) => sum + frameOf(region)[2] + PADDING, -PADDING)

/** Sets regions on shelves in the order in which they are written, and stretches them to leave no gaps. */
function shelve(regions: Layout[], header: Size, limit: number): Layout {
  const shelves: Layout[][] = []
  for (const region of regions) {
    const last = shelves.at(-1)
    if (last && widthOf([...last, region]) <= limit) last.push(region)
    else shelves.push([region])
  }
  const width = Math.max(header.width - 2 * PADDING, ...shelves.map(widthOf))
  const placed: Layout[] = []
  let y = header.height
  for (const shelf of shelves) {
    const height = Math.max(...shelf.map((region) => frameOf(region)[3]))
    const spare = Math.floor((width - widthOf(shelf)) / shelf.length)
    let x = PADDING
    for (const region of shelf) {
      const stretched = frameOf(region)[2] + spare
      placed.push(moveInto([x, y, stretched, height], region))
      x += stretched + PADDING
    }
    y += height + PADDING
  }
  return {
    states: [[0, 0, width + 2 * PADDING, y], ...placed.flatMap(({ states }) => states)],
    routes: Object.fromEntries(placed.flatMap(({ routes }) => Object.entries(routes))),
  }
}

/** Lays a chart out part by part, so that the ways of folding one region do not multiply those of the next. */
export const byParts =
  (layOutPart: LayOut): LayOut =>
  async (chart, view) => {
    const parts = independentParts(chart)
    if (parts.includes(chart)) return layOutPart(chart, view)
    const regions = await Promise.all(parts.map((part) => layOutPart(part, view)))
    const header = sizeOfHeader(chart, rowsIn(chart, view.hasDetails))
    return regions
      .map((_, index) => shelve(regions, header, widthOf(regions.slice(0, index + 1))))
      .reduce((best, next) => (scaleIn(view.shape, next) > scaleIn(view.shape, best) ? next : best))
  }
