import ELK from 'elkjs/lib/elk.bundled.js'
import type { LayOut, Layout, View } from '../chart/layoutSource.ts'
import { overlap, stretchesOf } from './boxes.ts'
import { fromElk, isLarge, toElk, type Direction, type Variant } from './elkGraph.ts'
import { graphOf, type Graph, type Node } from './graph.ts'
import { byParts, scaleIn } from './regions.ts'
import { sizeOfHeader } from './rows.ts'

const elk = new ELK()

const DIRECTIONS: Direction[] = ['DOWN', 'RIGHT']
const VARIANTS: Variant[] = DIRECTIONS.flatMap((outer) => DIRECTIONS.map((inner) => ({ outer, inner })))

/** The states whose name or details an arrow runs through. */
function struckNodes({ nodes }: Graph, { states, routes }: Layout): Node[] {
  const stretches = Object.values(routes).flatMap(({ points }) => stretchesOf(points))
  return nodes.filter(({ state, rows }, index) => {
    const [x = 0, y = 0] = states[index] ?? []
    const { width, height } = sizeOfHeader(state, rows)
    return stretches.some((stretch) => overlap(stretch, [x, y, width - 4, height]))
  })
}

async function attempt(graph: Graph, variant: Variant): Promise<Layout> {
  const layout = fromElk(graph, await elk.layout(toElk(graph, variant)))
  const { indented = [] } = variant
  const struck = struckNodes(graph, layout).filter((node) => !indented.includes(node))
  return struck.length > 0 ? attempt(graph, { ...variant, indented: [...indented, ...struck] }) : layout
}

/** Lays a graph out in each way that makes a difference to it, or in one way if it is large. */
export async function candidatesFor(graph: Graph): Promise<Layout[]> {
  const variants: Variant[] = isLarge(graph) ? [{ outer: 'RIGHT', inner: 'RIGHT' }] : VARIANTS
  const distinct = new Map(variants.map((variant) => [JSON.stringify(toElk(graph, variant)), variant]))
  return Promise.all([...distinct.values()].map((variant) => attempt(graph, variant)))
}

/** The layout that reads largest in a room of some shape. */
export const bestFor = (shape: View['shape'], candidates: Layout[]): Layout =>
  candidates.reduce((best, next) => (scaleIn(shape, next) > scaleIn(shape, best) ? next : best))

/** Lays any chart out with ELK, which is too heavy to load with a page. */
export const layOutChart: LayOut = byParts(async (part, view) =>
  bestFor(view.shape, await candidatesFor(graphOf(part, view))),
)
