import ELK from 'elkjs/lib/elk.bundled.js'
import type { LayOut, Layout, View } from '../chart/layoutSource.ts'

import { fromElk, isLarge, toElk, type Direction, type Variant } from './elkGraph.ts'
import { addStarts, struckNodes } from './finishing.ts'
import { graphOf, type Graph } from './graph.ts'
import { byParts, scaleIn } from './regions.ts'

const elk = new ELK()

const DIRECTIONS: Direction[] = ['DOWN', 'RIGHT']
const VARIANTS: Variant[] = DIRECTIONS.flatMap((outer) => DIRECTIONS.map((inner) => ({ outer, inner })))

/** Tries the tightest layout first, and asks for more room only in the states that turn out to need it. */
async function attempt(graph: Graph, variant: Variant): Promise<Layout> {
  const layout = fromElk(graph, await elk.layout(toElk(graph, variant)))
  const { indented = [], dotted = [] } = variant
  const struck = struckNodes(graph, layout).filter((node) => !indented.includes(node))
  const crowded = addStarts(graph, layout)
  if (struck.length + crowded.length === 0) return layout
  return attempt(graph, { ...variant, indented: [...indented, ...struck], dotted: [...dotted, ...crowded] })
}

/** Lays a graph out in each way that makes a difference to it, or just once, with room to spare, if it is large. */
export async function candidatesFor(graph: Graph): Promise<Layout[]> {
  const variants: Variant[] = isLarge(graph)
    ? [{ outer: 'DOWN', inner: 'RIGHT', indented: graph.nodes, dotted: graph.nodes }]
    : VARIANTS
  const distinct = new Map(variants.map((variant) => [JSON.stringify(toElk(graph, variant)), variant]))
  const layouts = await Promise.all([...distinct.values()].map((variant) => attempt(graph, variant)))
  const clean = layouts.filter((layout) => struckNodes(graph, layout).length === 0)
  return clean.length > 0 ? clean : layouts
}

/** The layout that reads largest in a room of some shape. */
export const bestFor = (shape: View['shape'], candidates: Layout[]): Layout =>
  candidates.reduce((best, next) => (scaleIn(shape, next) > scaleIn(shape, best) ? next : best))

/** Lays any chart out with ELK, which is too heavy to load with a page. */
export const layOutChart: LayOut = byParts(async (part, view) =>
  bestFor(view.shape, await candidatesFor(graphOf(part, view))),
)
