import type { View } from '../chart/layoutSource.ts'
import { listStates, listTransitions, type ChartState, type ChartTransition } from '../chart/model.ts'
import { detailRows, labelRows, ROW_HEIGHT, sizeOfRows, type Row, type Size } from './rows.ts'
import { targetNamer } from './targetNames.ts'
import { BOLD, shorten, TEXT_SIZE, textWidth } from './text.ts'

/** A state that a view shows. */
export interface Node {
  state: ChartState
  parent?: Node
  /** A folded state has none. */
  children: Node[]
  rows: Row[]
}

/** All the transitions from one shown state to another share an arrow. */
export interface Arrow {
  id: string
  from: Node
  to: Node
  transitions: ChartTransition[]
  rows: Row[]
  /** What the arrow calls its target if it is drawn as a stub. */
  targetName: string
}

/** What a view shows of a chart, before anything has a place. */
export interface Graph {
  root: Node
  /** Parents come first. */
  nodes: Node[]
  arrows: Arrow[]
}

export const isWithin = (node: Node | undefined, ancestor: Node): boolean =>
  node !== undefined && (node === ancestor || isWithin(node.parent, ancestor))

/** An arrow from a state to one inside it starts at its own label, which says "any state". */
export const isFromAnywhere = ({ from, to }: Arrow): boolean => from !== to && isWithin(to, from)

/** The id of the arrow that points at a state's initial child. */
export const startId = ({ state }: Node): string => `${state.path}*`

export const DOT_SIZE = 8
const ANY_STATE_WIDTH = 60

export function sizeOfLabel(arrow: Arrow): Size {
  const { width, height } = sizeOfRows(arrow.rows)
  return isFromAnywhere(arrow)
    ? { width: Math.max(width, ANY_STATE_WIDTH) + 14, height: height + ROW_HEIGHT + 8 }
    : { width: width + 10, height: height + 4 }
}

export const sizeOfTarget = ({ targetName }: Arrow): Size => ({
  width: textWidth(targetName, TEXT_SIZE * BOLD) + 14,
  height: ROW_HEIGHT + 4,
})

/** What is written in a state under its name: its details, and how much of it a focus has left out. */
export function rowsIn(state: ChartState, hasDetails: boolean): Row[] {
  const rows = hasDetails ? detailRows(state) : []
  if (!state.omitted) return rows
  const text = `+ ${state.omitted} ${state.omitted === 1 ? 'state' : 'states'} not shown`
  return [...rows, [{ part: { kind: 'state', id: state.path }, name: text, text, width: textWidth(text) }]]
}

/** The last row of a folded state. It has room for the name of any child, since the panel writes the active one there. */
function foldedRow({ path, name, children }: ChartState): Row {
  const width = children.reduce((most, child) => Math.max(most, textWidth(shorten(child.name))), 0)
  return [{ part: { kind: 'state', id: path }, name, text: '…', width }]
}

export function graphOf(chart: ChartState, { folded, hasDetails }: Omit<View, 'shape'>): Graph {
  const nodes: Node[] = []
  const foldedPaths = new Set(folded)
  /** A hidden state is stood in for by the folded state that holds it. */
  const shownAs = new Map<string, Node>()

  function addNode(state: ChartState, parent?: Node): Node {
    const node: Node = { state, parent, children: [], rows: rowsIn(state, hasDetails) }
    nodes.push(node)
    const isFolded = foldedPaths.has(state.path)
    for (const { path } of isFolded ? listStates(state) : [state]) shownAs.set(path, node)
    if (isFolded) node.rows.push(foldedRow(state))
    else node.children = state.children.map((child) => addNode(child, node))
    return node
  }

  const root = addNode(chart)
  const nameOf = targetNamer(nodes)
  const arrows: Arrow[] = []
  const byEnds = new Map(nodes.map((node) => [node, new Map<Node, Arrow>()]))
  for (const transition of listTransitions(chart)) {
    for (const [index, target] of transition.targets.entries()) {
      const from = shownAs.get(transition.source)
      const to = shownAs.get(target)
      if (!from || !to) continue
      const isFoldedAway = from === to && [transition.source, target].some((end) => end !== from.state.path)
      if (isFoldedAway) continue
      let arrow = byEnds.get(from)?.get(to)
      if (!arrow) {
        const targetName = shorten(nameOf(from, to))
        arrow = { id: `${transition.id}>${index}`, from, to, transitions: [], rows: [], targetName }
        byEnds.get(from)?.set(to, arrow)
        arrows.push(arrow)
      }
      if (arrow.transitions.at(-1) !== transition) arrow.transitions.push(transition)
    }
  }
  for (const arrow of arrows) arrow.rows = labelRows(arrow.transitions, hasDetails)
  return { root, nodes, arrows }
}
