import ELK from 'elkjs/lib/elk.bundled.js'
import type { Layout } from '../chart/layoutSource.ts'
import { fromElk, toElk, type Direction, type Variant } from './elkGraph.ts'
import { addStarts, struckNodes } from './finishing.ts'
import type { Graph } from './graph.ts'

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

/** Lays a graph out in layers, with a line for every arrow, in each way that makes a difference to it. */
export async function layeredLayouts(graph: Graph): Promise<Layout[]> {
  const distinct = new Map(VARIANTS.map((variant) => [JSON.stringify(toElk(graph, variant)), variant]))
  const layouts = await Promise.all([...distinct.values()].map((variant) => attempt(graph, variant)))
  const clean = layouts.filter((layout) => struckNodes(graph, layout).length === 0)
  return clean.length > 0 ? clean : layouts
}
