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
} from './blocks.ts'
import type { Tree } from './forest.ts'
import { sizeOfLabel, type Node } from './graph.ts'
import { linkOf, placeLink, TURN, type Link, type Span } from './links.ts'

/** Gives the least size of a state's box, and places what is inside it. */
export type FrameOf = (node: Node) => Block

/** A state, with all that hangs under it. */
interface Cell extends Block {
  boxWidth: number
  boxHeight: number
}

/** How far from a state's left side its stem is. */
const STEM = 14
const UNDER_STATE = 8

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
    boxHeight,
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

/** Sets a tree's main line of states from left to right, and wraps it like text where it would pass a width. */
export function runOf(first: Tree, limit: number, frameOf: FrameOf): Block {
  const cells: { cell: Cell; x: number; y: number }[] = []
  const spans: [Link, Span][] = []
  const size = { width: 0, height: 0 }
  let before: Link | undefined
  for (let tree: Tree | undefined = first; tree; tree = tree.next?.tree) {
    const after: Link | undefined = tree.next && linkOf(tree.next)
    const last = cells.at(-1)
    const from: Point = last ? [last.x + last.cell.boxWidth, last.y] : [0, 0]
    const right = last ? last.x + last.cell.width : 0
    let [x, y] = before ? [Math.max(from[0] + before.width, right + HEAD), from[1]] : from
    // Early in a row, a state makes do with what is left of it. Later, it may as well take the next row.
    const cell = cellOf(tree, before, after, limit - (x < limit / 2 ? x : (before?.width ?? 0)), frameOf)
    if (last && before) {
      const turns = before.branch.back ? 2 * TURN : TURN
      const wraps = x + cell.width > limit && x > 2 * (before.width + turns)
      const stem: Point = [last.x + STEM, last.y + last.cell.boxHeight]
      const turn = wraps ? { stem, right, bottom: size.height } : undefined
      if (turn) {
        x = turns - TURN + before.width
        y = turn.bottom + turns + TURN
        if (before.branch.back) size.width = Math.max(size.width, right + turns)
      }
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
