import type { Point } from '../chart/layoutSource.ts'
import { HEAD, LABEL_LANE, labelAt, STATE_LANE, TAIL, type Sheet } from './blocks.ts'
import type { Branch } from './forest.ts'
import { sizeOfLabel } from './graph.ts'
import type { Size } from './rows.ts'

/** The labels between two states of a row. A way back runs under the way there. */
export interface Link extends Size {
  branch: Branch
  backLane: number
}

/** The distance between the lines that lead from the end of a row to the start of the next. */
export const TURN = 12

export function linkOf(branch: Branch): Link {
  const there = sizeOfLabel(branch.arrow)
  const bottom = STATE_LANE - LABEL_LANE + there.height
  if (!branch.back) return { branch, width: there.width + TAIL + HEAD, height: bottom, backLane: 0 }
  const back = sizeOfLabel(branch.back)
  const width = Math.max(there.width, back.width) + 2 * HEAD
  return { branch, width, height: bottom + 4 + back.height, backLane: bottom + 4 + LABEL_LANE }
}

/** How a link gets to the next row. */
interface Turn {
  /** The top of the stem of the state that it leaves. */
  stem: Point
  /** The right side of all that hangs under that state, and the bottom of its row. */
  right: number
  bottom: number
}

/** Where a link leaves one state and meets the next, at the height of their tops. */
export interface Span {
  from: Point
  to: Point
  turn?: Turn
}

/** A lone line goes to the next row down the stem. A pair goes round the right side, where both have room. */
function lineOf({ branch, backLane }: Link, { from, to, turn }: Span, isBack: boolean): Point[] {
  const lane = isBack ? backLane : STATE_LANE
  const [start, end]: [Point, Point] = [
    [from[0], from[1] + lane],
    [to[0], to[1] + lane],
  ]
  if (!turn) return [start, end]
  const left = branch.back && !isBack ? TURN : 0
  const [right, under] = [turn.right + TURN + left, turn.bottom + TURN + left]
  const down: Point[] = branch.back
    ? [start, [right, start[1]], [right, under]]
    : [turn.stem, [turn.stem[0], under]]
  return [...down, [left, under], [left, end[1]], end]
}

export function placeLink({ routes }: Sheet, link: Link, span: Span, [dx, dy]: Point): void {
  const { arrow, back } = link.branch
  const { from, to, turn } = span
  // On a long line the label stays near the state that it leaves.
  const middle = turn ? to[0] - link.width / 2 : Math.min((from[0] + to[0]) / 2, from[0] + link.width)
  for (const way of back ? [arrow, back] : [arrow]) {
    const isBack = way === back
    const points = lineOf(link, span, isBack).map(([x, y]): Point => [x + dx, y + dy])
    const left = Math.round(middle - sizeOfLabel(way).width / 2 - (back ? 0 : (HEAD - TAIL) / 2))
    const label = labelAt(way, left + dx, to[1] + dy + (isBack ? link.backLane : STATE_LANE))
    routes[way.id] = { points: isBack ? points.reverse() : points, label }
  }
}
