import type { Box, LayOut, Layout, Point, Route, View } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import { foldsThatShow } from './folding.ts'
import { byParts } from './regions.ts'

type Place = Point | Box

/**
 * Every view of every independent part of one chart, laid out beforehand. It is arranged to compress well: each place is
 * given as a step from the one before, and an arrow's routes, which differ little from view to view, lie side by side.
 */
export interface StoredLayouts {
  /** Each view's `viewKey`. The lists below have an item for each view, in this order. */
  views: string[]
  states: Box[][]
  /** Where the view's routes start, in the order of `routes`. */
  starts: Point[][]
  /** By arrow id: the rest of its points, its label and a stub's target, or null in a view that does not have it. */
  routes: Record<string, (Place[] | null)[]>
}

export const viewKey = (part: ChartState, { folded, hasDetails, shape }: View): string =>
  JSON.stringify([part.path, shape, hasDetails, ...foldsThatShow(part, folded)])

const ORIGIN: Point = [0, 0]

const toSteps = <Each extends Place>(places: Each[]): Each[] =>
  places.map(([x, y, ...size], index) => {
    const [fromX, fromY] = places[index - 1] ?? ORIGIN
    return [x - fromX, y - fromY, ...size] as Each
  })

function fromSteps<Each extends Place>(steps: Each[]): Each[] {
  let [x, y] = ORIGIN
  return steps.map(([dx, dy, ...size]) => [(x += dx), (y += dy), ...size] as Each)
}

const packRoute = ({ points, label, target }: Route): Place[] =>
  toSteps<Place>([...points, label, target].filter((place) => place !== undefined)).slice(1)

function unpackRoute(start: Point, steps: Place[]): Route {
  const places = fromSteps([start, ...steps])
  const [label, target] = places.filter((place) => place.length === 4)
  return { points: places.filter((place) => place.length === 2), label, target }
}

/** Packs layouts that are given by `viewKey`. */
export function packLayouts(byView: Map<string, Layout>): StoredLayouts {
  const layouts = [...byView.values()]
  const ids = new Set(layouts.flatMap(({ routes }) => Object.keys(routes)))
  const routes = Object.fromEntries(
    [...ids].map((id) => [
      id,
      layouts.map(({ routes: { [id]: route } }) => (route ? packRoute(route) : null)),
    ]),
  )
  const startsOf = (layout: Layout): Point[] =>
    Object.keys(routes).flatMap((id) => layout.routes[id]?.points.slice(0, 1) ?? [])
  return {
    views: [...byView.keys()],
    states: layouts.map(({ states }) => toSteps(states)),
    starts: layouts.map((layout) => toSteps(startsOf(layout))),
    routes,
  }
}

function unpackLayout({ views, states, starts, routes }: StoredLayouts, key: string): Layout {
  const view = views.indexOf(key)
  if (view < 0) throw new Error(`No layout is stored for the view ${key}.`)
  const unused = fromSteps(starts[view] ?? [])
  const unpacked = Object.entries(routes).flatMap(([id, { [view]: steps }]) =>
    steps ? [[id, unpackRoute(unused.shift() ?? ORIGIN, steps)] as const] : [],
  )
  return { states: fromSteps(states[view] ?? []), routes: Object.fromEntries(unpacked) }
}

/** Looks layouts up, so that a page whose machines are known beforehand need not load ELK. */
export const fromStored = (load: () => Promise<StoredLayouts>): LayOut =>
  byParts(async (part, view) => unpackLayout(await load(), viewKey(part, view)))
