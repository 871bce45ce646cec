import type { Point } from '../chart/layoutSource.ts'
import {
  branchTwig,
  fanOf,
  HEAD,
  LABEL_LANE,
  labelAt,
  STATE_LANE,
  stubTwig,
  TAIL,
  type Block,
  type Sheet,
} from './blocks.ts'
import type { Branch, Tree } from './forest.ts'
import { sizeOfLabel, type Node } from './graph.ts'
import type { Size } from './rows.ts'

/** Gives the least size of a state's box, and places what is inside it. */
export type FrameOf = (node: Node) => Block

/** The labels between two states of a row. A way back runs under the way there. */
interface Link extends Size {
  branch: Branch
  backLane: number
}

/** A state, with all that hangs under it. */
interface Cell extends Block {
  boxWidth: number
}

/** How far from a state's left side its stem is. */
const STEM = 14
const UNDER_STATE = 8
/** The distance between the lines that lead from the end of a row to the start of the next. */
const TURN = 12

function linkOf(branch: Branch): Link {
  const there = sizeOfLabel(branch.arrow)
  const bottom = STATE_LANE - LABEL_LANE + there.height
  if (!branch.back) return { branch, width: there.width + TAIL + HEAD, height: bottom, backLane: 0 }
  const back = sizeOfLabel(branch.back)
  const width = Math.max(there.width, back.width) + 2 * HEAD
  return { branch, width, height: bottom + 4 + back.height, backLane: bottom + 4 + LABEL_LANE }
}

function cellOf(
  tree: Tree,
  before: Link | undefined,
  after: Link | undefined,
  limit: number,
  frameOf: FrameOf,
): Cell {
  const { node, loop, stubs, branches } = tree
  const frame = frameOf(node)
  const loopSize = loop ? sizeOfLabel(loop) : { width: 0, height: 0 }
  const loopEnd = STEM + TAIL + loopSize.width + TAIL
  const boxWidth = Math.max(frame.width, loop ? loopEnd + STEM : 0)
  const boxHeight = Math.max(
    frame.height,
    ...[before, after].map((link) => (link?.backLane ?? 0) + STATE_LANE),
  )

  const twigs = [
    ...stubs.map(stubTwig),
    ...branches.map(({ arrow, tree: branch }) =>
      branchTwig(arrow, runOf(branch, limit - STEM - TAIL - sizeOfLabel(arrow).width - HEAD, frameOf)),
    ),
  ]
  const fan = fanOf(twigs, limit - STEM)
  const top = Math.max(boxHeight, after?.height ?? 0)
  const fanTop = top + (loop ? UNDER_STATE + loopSize.height : 0)
  return {
    boxWidth,
    width: Math.max(boxWidth, STEM + fan.width),
    height: fanTop + (twigs.length > 0 ? UNDER_STATE + fan.height : 0),
    place(sheet, x, y) {
      const bottom = y + boxHeight
      sheet.boxes.set(node, [x, y, boxWidth, boxHeight])
      frame.place(sheet, x, y)
      fan.place(sheet, x + STEM, y + fanTop + UNDER_STATE, [[x + STEM, bottom]])
      if (!loop) return
      const lane = y + top + UNDER_STATE + LABEL_LANE
      sheet.routes[loop.id] = {
        points: [
          [x + STEM, bottom],
          [x + STEM, lane],
          [x + loopEnd, lane],
          [x + loopEnd, bottom],
        ],
        label: labelAt(loop, x + STEM + TAIL, lane),
      }
    },
  }
}

/** Where a link leaves one state and meets the next, at the height of their tops. */
interface Span {
  from: Point
  to: Point
  /** In a link to the next row: the right side of the state that it leaves, and the bottom and left side of that row. */
  turn?: { right: number; bottom: number; left: number }
}

function placeLink({ routes }: Sheet, link: Link, { from, to, turn }: Span, [dx, dy]: Point): void {
  const { arrow, back } = link.branch
  const middle = turn ? to[0] - link.width / 2 : (from[0] + to[0]) / 2
  for (const way of back ? [arrow, back] : [arrow]) {
    const isBack = way === back
    const lane = isBack ? link.backLane : STATE_LANE
    const outwards = back && !isBack ? 2 * TURN : TURN
    const corners: Point[] = turn
      ? [
          [turn.right + outwards, from[1] + lane],
          [turn.right + outwards, turn.bottom + outwards],
          [turn.left + outwards - TURN, turn.bottom + outwards],
          [turn.left + outwards - TURN, to[1] + lane],
        ]
      : []
    const points: Point[] = [[from[0], from[1] + lane], ...corners, [to[0], to[1] + lane]]
    const left = Math.round(middle - sizeOfLabel(way).width / 2 - (back ? 0 : (HEAD - TAIL) / 2))
    routes[way.id] = {
      points: (isBack ? points.reverse() : points).map(([x, y]) => [x + dx, y + dy]),
      label: labelAt(way, left + dx, to[1] + lane + dy),
    }
  }
}

/** Sets a tree's main line of states from left to right, and wraps it like text where it would pass a width. */
export function runOf(first: Tree, limit: number, frameOf: FrameOf): Block {
  const cells: { cell: Cell; x: number; y: number }[] = []
  const spans: [Link, Span][] = []
  const size = { width: 0, height: 0 }
  let before: Link | undefined
  for (let tree: Tree | undefined = first; tree; tree = tree.next?.tree) {
    const after: Link | undefined = tree.next && linkOf(tree.next)
    const cell = cellOf(tree, before, after, limit - (before?.width ?? 0), frameOf)
    const last = cells.at(-1)
    let [x, y] = [0, 0]
    if (last && before) {
      const from: Point = [last.x + last.cell.boxWidth, last.y]
      const right = last.x + last.cell.width
      const turns = before.branch.back ? 2 * TURN : TURN
      ;[x, y] = [Math.max(from[0] + before.width, right + HEAD), last.y]
      const wraps = x + cell.width > limit && x > 2 * (before.width + turns)
      const turn = wraps ? { right, bottom: size.height, left: 0 } : undefined
      if (turn) [x, y] = [turns - TURN + before.width, turn.bottom + turns + TURN]
      if (turn) size.width = Math.max(size.width, right + turns)
      spans.push([before, { from, to: [x, y], turn }])
    }
    cells.push({ cell, x, y })
    size.width = Math.max(size.width, x + cell.width)
    size.height = Math.max(size.height, y + cell.height, y + (before?.height ?? 0))
    before = after
  }
  return {
    ...size,
    place(sheet, left, top) {
      for (const { cell, x, y } of cells) cell.place(sheet, left + x, top + y)
      for (const [link, span] of spans) placeLink(sheet, link, span, [left, top])
    },
  }
}
