import ELK, { type ElkExtendedEdge, type ElkNode, type LayoutOptions } from 'elkjs/lib/elk.bundled.js'
import { listStates, type ChartState } from '#visualizer/chart.ts'
import {
  ANY_STATE,
  arrowsOf,
  innerLinesOf,
  isFromAnywhere,
  isWithin,
  LINE_HEIGHT,
  PADDING,
  startOf,
  TEXT_SIZE,
  textWidth,
  TITLE_HEIGHT,
  TITLE_SIZE,
  type Arrow,
  type Box,
  type Layout,
  type Line,
} from '#visualizer/geometry.ts'

/** The room for a chart in the panel, in a 1440 x 900 window. */
export const PANEL = { width: 740, height: 835 }

/** How much wider a state's bold title is than plain text. */
const BOLD = 1.12

const COMMON: LayoutOptions = {
  'elk.json.edgeCoords': 'ROOT',
  'elk.json.shapeCoords': 'ROOT',
  'elk.separateConnectedComponents': 'false',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  // Follows the story from the initial state, so that the arrows which run backwards are the returns.
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
}

interface Variant {
  /** For the root, its children, and everything deeper. */
  directions: string[]
  placement: string
  /** The paths of the states that run the other way. */
  turned?: string[]
  /** Whether the root's children follow one another in the order in which they are written. */
  asWritten?: boolean
}

const VARIANTS: Variant[] = ['NETWORK_SIMPLEX', 'BRANDES_KOEPF'].flatMap((placement) =>
  Array.from({ length: 8 }, (_, bits) => ({
    placement,
    directions: [1, 2, 4].map((bit) => (bits & bit ? 'DOWN' : 'RIGHT')),
  })),
)

const widest = (lines: Line[]): number => Math.max(0, ...lines.map(({ text }) => textWidth(text, TEXT_SIZE)))

const nodeId = (path: string): string => `/${path}`

const parentOf = (path: string): string => path.split('.').slice(0, -1).join('.')

function toGraph(root: ChartState, { directions, placement, turned = [], asWritten }: Variant): ElkNode {
  const arrows = arrowsOf(root)
  const states = listStates(root)

  /** The innermost state that holds both ends of an arrow. */
  const ownerOf = ({ source, target }: Arrow): string =>
    states.findLast(
      ({ path }) => isWithin(source, path) && isWithin(target, path) && !(path === source && path === target),
    )?.path ?? ''

  /** Whether an arrow runs through this state's border or a child's, so that it cannot be laid out alone. */
  const isCrossed = ({ path }: ChartState): boolean =>
    arrows.some((arrow) => {
      const owner = ownerOf(arrow)
      const ends = [arrow.source, arrow.target].filter((end) => end !== owner && parentOf(end) !== owner)
      return isWithin(path, owner) && ends.some((end) => end !== path && isWithin(end, path))
    })

  function toNode(state: ChartState, depth: number, imposed?: string): ElkNode {
    const lines = innerLinesOf(state)
    const title =
      BOLD * textWidth(state.type === 'parallel' ? `${state.name} (parallel)` : state.name, TITLE_SIZE)
    const width = Math.max(title, widest(lines)) + 2 * PADDING + 2
    const height = TITLE_HEIGHT + lines.length * LINE_HEIGHT + 3
    if (state.children.length === 0) return { id: nodeId(state.path), width, height }

    const crossed = isCrossed(state)
    const runsDown = (directions[Math.min(depth, 2)] === 'DOWN') !== turned.includes(state.path)
    const direction = (crossed ? imposed : undefined) ?? (runsDown ? 'DOWN' : 'RIGHT')
    // Arrows that come in through the top border need a way past the state's own text.
    const left = crossed && depth > 0 && direction === 'DOWN' ? width - PADDING : PADDING
    const children: ElkNode[] = []
    const edges: ElkExtendedEdge[] = []
    if (state.initial !== undefined) {
      children.push({ id: `${startOf(state)}marker`, width: 4, height: 4 })
      edges.push({
        id: startOf(state),
        sources: [`${startOf(state)}marker`],
        targets: [nodeId(state.initial)],
      })
    }
    children.push(...state.children.map((child) => toNode(child, depth + 1, crossed ? direction : undefined)))
    for (const arrow of arrows.filter((each) => ownerOf(each) === state.path)) {
      const { id, lines } = arrow
      const source = isFromAnywhere(arrow) ? `?${id}` : nodeId(arrow.source)
      if (isFromAnywhere(arrow))
        children.push({ id: source, width: textWidth(ANY_STATE, TEXT_SIZE) + 12, height: 21 })
      const label = { text: id, width: widest(lines) + 2, height: lines.length * LINE_HEIGHT + 1 }
      edges.push({ id, sources: [source], targets: [nodeId(arrow.target)], labels: [label] })
    }
    return {
      id: nodeId(state.path),
      children,
      edges,
      layoutOptions: {
        ...COMMON,
        ...(asWritten && depth === 0 && { 'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER' }),
        // Regions that no arrow joins are packed like boxes, rather than strung out in one layer.
        'elk.algorithm': edges.length === 0 && !crossed ? 'rectpacking' : 'layered',
        'elk.aspectRatio': String(PANEL.width / PANEL.height),
        'elk.hierarchyHandling': crossed ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
        'elk.direction': direction,
        'elk.layered.nodePlacement.strategy': placement,
        'elk.padding': `[top=${height},left=${left},bottom=${PADDING},right=${PADDING}]`,
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        'elk.nodeSize.minimum': `(${width},${height})`,
      },
    }
  }

  return toNode(root, 0)
}

function toLayout(graph: ElkNode): Layout {
  const layout: Layout = { states: {}, arrows: {} }
  const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }): Box => [x, y, width, height].map(Math.round) as Box
  function visit(node: ElkNode): void {
    if (node.id.startsWith('/')) layout.states[node.id.slice(1)] = boxOf(node)
    for (const { id, sections = [], labels: [label] = [] } of node.edges ?? []) {
      const corners = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ])
      layout.arrows[id] = {
        points: corners.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
        label: label && boxOf(label),
      }
    }
    const tagged = node.id.startsWith('?') && layout.arrows[node.id.slice(1)]
    if (tagged) tagged.tag = boxOf(node)
    node.children?.forEach(visit)
  }
  visit(graph)
  return layout
}

/** How large the chart is drawn when it is fitted to the panel. */
export function scaleInPanel({ states }: Layout): number {
  const [, , width = 1, height = 1] = states[''] ?? []
  return Math.min(PANEL.width / width, PANEL.height / height)
}

interface Attempt {
  variant: Variant
  layout: Layout
  scale: number
}

const LARGE_ENOUGH = 0.9

/** Lays a chart out in several ways, and keeps the one that reads largest in the panel. */
export async function layOut(root: ChartState): Promise<Layout> {
  const elk = new ELK()
  async function attempt(variant: Variant): Promise<Attempt> {
    const layout = toLayout(await elk.layout(toGraph(root, variant)))
    return { variant, layout, scale: scaleInPanel(layout) }
  }
  const larger = (a: Attempt, b: Attempt): Attempt => (b.scale > a.scale ? b : a)

  let best = (await Promise.all(VARIANTS.map(attempt))).reduce(larger)
  if (best.scale < LARGE_ENOUGH && root.type === 'compound')
    best = larger(best, await attempt({ ...best.variant, asWritten: true }))
  // A chart that is still small gets each of its compound states turned, wherever that helps.
  for (const { path } of listStates(root).filter(({ type }) => type === 'compound')) {
    if (best.scale >= LARGE_ENOUGH) break
    best = larger(best, await attempt({ ...best.variant, turned: [...(best.variant.turned ?? []), path] }))
  }
  return best.layout
}
