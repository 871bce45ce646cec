import type { LayOut, Layout, View } from '../chart/layoutSource.ts'
import { hasHub } from './forest.ts'
import { graphOf, type Graph } from './graph.ts'
import { byParts, scaleIn } from './regions.ts'
import { layOutAsTrees } from './treeLayout.ts'

/** Above this many states and arrows, layers take too long to find and their lines are too many to follow. */
const LARGE = 90
/** A chart with no more states than this keeps a line for every arrow, whatever its shape. */
const SMALL = 12
/** Trees have stubs, so they must read this much larger than layers to be worth it. */
const WORTH_STUBS = 1.5

/** Does the slow part of laying a graph out, and returns a function that gives its layout for a shape of room. */
export async function layoutsOf(graph: Graph): Promise<(shape: View['shape']) => Layout> {
  const { nodes, arrows } = graph
  const isSmall = nodes.length - 1 <= SMALL
  if (nodes.length + arrows.length > LARGE || (!isSmall && hasHub(graph)))
    return (shape) => layOutAsTrees(graph, shape)

  // ELK takes longer to load than a large chart takes to draw without it.
  const { layeredLayouts } = await import('./layered.ts')
  const layouts = await layeredLayouts(graph)
  return (shape) => {
    const layered = layouts.reduce((best, next) =>
      scaleIn(shape, next) > scaleIn(shape, best) ? next : best,
    )
    if (isSmall) return layered
    const trees = layOutAsTrees(graph, shape)
    return scaleIn(shape, trees) > WORTH_STUBS * scaleIn(shape, layered) ? trees : layered
  }
}

/** Lays any chart out. A small one needs ELK, which is too heavy to load with a page. */
export const layOutChart: LayOut = byParts(async (part, view) =>
  (await layoutsOf(graphOf(part, view)))(view.shape),
)
