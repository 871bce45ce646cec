import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js'
import type { Box, Layout, Point, Route } from '../chart/layoutSource.ts'
import { straighten } from './finishing.ts'
import {
  DOT_SIZE,
  isFromAnywhere,
  isWithin,
  sizeOfLabel,
  startId,
  type Arrow,
  type Graph,
  type Node,
} from './graph.ts'
import { returnsAmong } from './returns.ts'
import { PADDING, sizeOfHeader } from './rows.ts'

export type Direction = 'DOWN' | 'RIGHT'

/** One way of laying a graph out. */
export interface Variant {
  /** The way in which the outermost states follow one another. */
  outer: Direction
  inner: Direction
  /** The states that keep the room under their name empty, so that arrows from above pass beside it. */
  indented?: Node[]
  /** The states in which ELK must make room for the initial dot. */
  dotted?: Node[]
}

const OPTIONS: LayoutOptions = {
  'elk.json.edgeCoords': 'ROOT',
  'elk.json.shapeCoords': 'ROOT',
  'elk.separateConnectedComponents': 'false',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '2',
  'elk.spacing.nodeSelfLoop': '18',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
}

const nodeId = ({ state }: Node): string => `state ${state.path}`
const tailId = (routeId: string): string => `tail ${routeId}`
const edgeId = (routeId: string, isReturn = false): string => `${isReturn ? '<' : '>'}${routeId}`

/** The innermost state that holds the whole of an arrow. A loop on the root is outside every state. */
function ownerOf({ from, to }: Arrow): Node | undefined {
  let owner = from === to ? from.parent : from
  while (owner && !isWithin(to, owner)) owner = owner.parent
  return owner
}

/** The states that ELK must lay out together with their parent, because an arrow runs through or to their border. */
function joinedNodes({ arrows }: Graph): Set<Node> {
  const joined = new Set<Node>()
  for (const arrow of arrows.filter(({ from, to }) => from !== to)) {
    const owner = ownerOf(arrow)
    for (const end of [arrow.from, arrow.to].filter((node) => node !== owner))
      for (let node = end.parent; node && node !== owner; node = node.parent) joined.add(node)
    if (owner === arrow.to) joined.add(owner)
  }
  return joined
}

/** A return is given to ELK backwards, so that ELK finds no cycle to break in a way of its own. */
function toEdge(arrow: Arrow, isReturn = false): ElkExtendedEdge {
  const id = edgeId(arrow.id, isReturn)
  if (isFromAnywhere(arrow)) return { id, sources: [tailId(arrow.id)], targets: [nodeId(arrow.to)] }
  const [source, target] = isReturn ? [arrow.to, arrow.from] : [arrow.from, arrow.to]
  const layoutOptions = { 'elk.edgeLabels.inline': String(source !== target) }
  const label = { text: '-', ...sizeOfLabel(arrow), layoutOptions }
  return { id, sources: [nodeId(source)], targets: [nodeId(target)], labels: [label] }
}

export function toElk(graph: Graph, { outer, inner, indented = [], dotted = [] }: Variant): ElkNode {
  const joined = joinedNodes(graph)
  const owners = new Map(graph.arrows.map((arrow) => [arrow, ownerOf(arrow)]))
  const arrowsIn = (node?: Node): Arrow[] => graph.arrows.filter((arrow) => owners.get(arrow) === node)

  function toNode(node: Node, around: Direction): ElkNode {
    const { width, height } = sizeOfHeader(node.state, node.rows)
    if (node.children.length === 0) return { id: nodeId(node), width, height }

    const direction = joined.has(node) || !node.parent ? around : inner
    const arrows = arrowsIn(node)
    const children = node.children.map((child) => toNode(child, direction))
    const returns = returnsAmong(node, arrows)
    const edges = arrows.map((arrow) => toEdge(arrow, returns.has(arrow)))
    for (const arrow of arrows.filter(isFromAnywhere))
      children.push({ id: tailId(arrow.id), ...sizeOfLabel(arrow) })
    const initial = node.children.find(({ state }) => state.path === node.state.initial)
    if (initial && dotted.includes(node)) {
      const id = startId(node)
      children.unshift({ id: tailId(id), width: DOT_SIZE, height: DOT_SIZE })
      edges.unshift({ id: edgeId(id), sources: [tailId(id)], targets: [nodeId(initial)] })
    }
    const isJoined = [node, ...node.children].some((each) => joined.has(each))
    const left = indented.includes(node) && joined.has(node) && direction === 'DOWN' ? width : PADDING
    // ELK turns the least size of a state with the direction, if it lays the state out together with others.
    const least = isJoined && direction === 'DOWN' ? [height, width] : [width, height]
    return {
      id: nodeId(node),
      children,
      edges,
      layoutOptions: {
        ...OPTIONS,
        // Regions that no arrow joins are packed like boxes, rather than strung out in one layer.
        'elk.algorithm': edges.length === 0 && !isJoined ? 'rectpacking' : 'layered',
        'elk.hierarchyHandling': isJoined ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
        'elk.direction': direction,
        // ELK throws if it is asked to keep the order of writing among states that it lays out across levels.
        'elk.layered.considerModelOrder.strategy': isJoined ? 'NONE' : 'PREFER_NODES',
        'elk.padding': `[top=${height + (node.rows.length && 6)},left=${left},bottom=${PADDING},right=${PADDING}]`,
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        'elk.nodeSize.minimum': `(${least.join()})`,
      },
    }
  }

  return {
    id: 'sheet',
    children: [toNode(graph.root, outer)],
    edges: arrowsIn(undefined).map((arrow) => toEdge(arrow)),
    layoutOptions: {
      ...OPTIONS,
      'elk.direction': outer,
      'elk.hierarchyHandling': joined.has(graph.root) ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
    },
  }
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }): Box => [
  Math.round(x),
  Math.round(y),
  Math.round(width),
  Math.round(height),
]

const listElkNodes = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(listElkNodes)]

export function fromElk(graph: Graph, sheet: ElkNode): Layout {
  const all = listElkNodes(sheet)
  const boxes = new Map(all.map((node) => [node.id, boxOf(node)]))
  const routes: Record<string, Route> = {}
  for (const { id, sections = [], labels: [label] = [] } of all.flatMap(({ edges = [] }) => edges)) {
    const routeId = id.slice(1)
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(({ x, y }): Point => [Math.round(x), Math.round(y)])
    if (id === edgeId(routeId, true)) points.reverse()
    routes[routeId] = { points: straighten(points), label: label ? boxOf(label) : boxes.get(tailId(routeId)) }
  }
  return { states: graph.nodes.map((node) => boxes.get(nodeId(node)) ?? boxOf({})), routes }
}
