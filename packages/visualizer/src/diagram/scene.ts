import type { Box, Layout, Point, View } from '../chart/layoutSource.ts'
import type { ChartState, ChartTransition } from '../chart/model.ts'
import { around, stretchesOf } from '../layout/boxes.ts'
import { graphOf, isFromAnywhere, startId, type Arrow, type Node } from '../layout/graph.ts'
import {
  canFold,
  hasSign,
  PADDING,
  ROW_HEIGHT,
  rowWidth,
  SIGN_WIDTH,
  TITLE_HEIGHT,
  WORD_GAP,
  type Row,
  type Word,
} from '../layout/rows.ts'
import { shorten } from '../layout/text.ts'
import { arrowPaths, SIGNS } from './lines.ts'

/** The attributes of an SVG text. */
export interface TextPlace {
  x: number
  y: number
  'text-anchor': 'start' | 'middle' | 'end'
}

export interface SceneWord extends Word {
  box: Box
  place: TextPlace
}

export interface SceneSign {
  d: string
  transform: string
}

export interface SceneState {
  state: ChartState
  box: Box
  /** An open state shows others inside it. */
  form: 'root' | 'open' | 'folded' | 'leaf'
  isRegion: boolean
  name: string
  namePlace: TextPlace
  foldSign?: SceneSign
  typeSign?: SceneSign
  /** The path of the line between the name and the details. */
  rule?: string
  words: SceneWord[]
  /** The dot and arrow that point at the initial state inside this one. */
  start?: { dot: Point; line: string; head: string }
}

/** The name at which a stub ends. */
export interface SceneTarget {
  box: Box
  name: string
  place: TextPlace
}

export interface SceneArrow {
  id: string
  from: string
  to: string
  transitions: ChartTransition[]
  line: string
  head: string
  label: Box
  /** Where "any state" is written, on an arrow that starts at its label. */
  anyState?: TextPlace
  target?: SceneTarget
  words: SceneWord[]
}

/** Everything that is drawn, in its place. The live diagram and the SVG file are both made from this. */
export interface Scene {
  bounds: Box
  states: SceneState[]
  arrows: SceneArrow[]
}

export const rectangle = ([x, y, width, height]: Box, inset = 0): Record<string, number> => ({
  x: x + inset,
  y: y + inset,
  width: width - 2 * inset,
  height: height - 2 * inset,
})

/** Widths are estimates, so an event and its guard are anchored where they meet, which keeps the gap between them. */
function placeRows(rows: Row[], [left, top, width]: Box, isCentred: boolean): SceneWord[] {
  return rows.flatMap((row, rowIndex) => {
    const start = isCentred ? left + (width - rowWidth(row)) / 2 : left
    const y = top + rowIndex * ROW_HEIGHT
    return row.map((word, index): SceneWord => {
      const x = start + rowWidth(row.slice(0, index)) + WORD_GAP
      const anchor = !isCentred ? 'start' : row.length !== 2 ? 'middle' : index === 0 ? 'end' : 'start'
      const offset = { start: 0, middle: word.width / 2, end: word.width }[anchor]
      return {
        ...word,
        box: [x, y, word.width, ROW_HEIGHT],
        place: { x: x + offset, y: y + 12, 'text-anchor': anchor },
      }
    })
  })
}

function formOf({ state, parent, children }: Node): SceneState['form'] {
  if (!parent) return 'root'
  if (children.length > 0) return 'open'
  return state.children.length > 0 ? 'folded' : 'leaf'
}

function placeState(node: Node, box: Box, { routes }: Layout, hasFold: boolean): SceneState {
  const { state, rows } = node
  const [x, y, width, height] = box
  const form = formOf(node)
  const signAt = (d: string, left: number): SceneSign => ({ d, transform: `translate(${left} ${y + 7})` })
  const typeLeft = x + PADDING + (hasFold ? SIGN_WIDTH : 0)
  const nameLeft = typeLeft + (hasSign(state) ? SIGN_WIDTH : 0)
  const isCentred = form === 'leaf' && rows.length === 0 && !hasSign(state)
  const { points, label: dot } = routes[startId(node)] ?? {}
  return {
    state,
    box,
    form,
    isRegion: node.parent?.state.type === 'parallel' && state.type !== 'history',
    name: shorten(state.name),
    namePlace: {
      x: isCentred ? x + width / 2 : nameLeft,
      y: y + (isCentred ? height : TITLE_HEIGHT) / 2 + 4.5,
      'text-anchor': isCentred ? 'middle' : 'start',
    },
    foldSign: hasFold ? signAt(form === 'open' ? SIGNS.unfolded : SIGNS.folded, x + PADDING - 2) : undefined,
    typeSign: hasSign(state) ? signAt(SIGNS[state.history ?? 'parallel'], typeLeft - 1) : undefined,
    rule:
      rows.length > 0 && node.children.length === 0 ? `M${x} ${y + TITLE_HEIGHT - 1}h${width}` : undefined,
    words: placeRows(rows, [x + PADDING, y + TITLE_HEIGHT + 2, width, 0], false),
    start: points && dot && { dot: [dot[0] + dot[2] / 2, dot[1] + dot[3] / 2], ...arrowPaths(points) },
  }
}

function placeArrow(arrow: Arrow, { routes }: Layout): SceneArrow {
  const { id, from, to, transitions, rows } = arrow
  const { points, label, target } = routes[id] ?? {}
  if (!points || !label) throw new Error(`The layout has no place for the arrow "${id}".`)
  const [x, y, width] = label
  const hasHeading = isFromAnywhere(arrow)
  return {
    id,
    from: from.state.path,
    to: to.state.path,
    transitions,
    ...arrowPaths(points),
    label,
    anyState: hasHeading ? { x: x + width / 2, y: y + 15, 'text-anchor': 'middle' } : undefined,
    target: target && {
      box: target,
      name: arrow.targetName,
      place: { x: target[0] + target[2] / 2, y: target[1] + 14, 'text-anchor': 'middle' },
    },
    words: placeRows(rows, [x, y + (hasHeading ? ROW_HEIGHT + 4 : 2), width, 0], true),
  }
}

export function sceneOf(
  chart: ChartState,
  view: Omit<View, 'shape'>,
  layout: Layout,
  { isFoldable = true } = {},
): Scene {
  const { nodes, arrows } = graphOf(chart, view)
  const states = nodes.map((node, index) => {
    const box = layout.states[index]
    if (!box) throw new Error(`The layout has no place for the state "${node.state.path}".`)
    return placeState(node, box, layout, isFoldable && canFold(node.state))
  })
  const routes = Object.values(layout.routes).flatMap(({ points, label, target }) => [
    ...stretchesOf(points),
    ...[label, target].filter((box) => box !== undefined),
  ])
  const [x, y, width, height] = around([...layout.states, ...routes])
  return {
    bounds: [x - 2, y - 2, width + 4, height + 4],
    states,
    arrows: arrows.map((arrow) => placeArrow(arrow, layout)),
  }
}
