import type { Board } from './board.ts'
import { WORTH_UNIT } from './model.ts'
import { MAKES_FOUR, MAKES_FOUR_AND_THREE, MAKES_THREE, MAKES_TWO_THREES, THREATS } from './shapes.ts'

/** No guess may be mistaken for a forced win. */
const MOST = 3000

/** A side's stock of threats, as one of this many kinds. */
const STOCKS = 6 * 3 * 3
export const TALLIES = 2 * STOCKS + 6 * 6

const threesOf = (board: Board, side: number): number =>
  Math.min(5, (board.counts[THREATS * side + MAKES_THREE]! + 1) >> 1)

function stockOf(board: Board, side: number): number {
  const fours = Math.min(2, (board.counts[THREATS * side + MAKES_FOUR]! + 1) >> 1)
  const fork = board.has(side, MAKES_FOUR_AND_THREE) ? 2 : board.has(side, MAKES_TWO_THREES) ? 1 : 0
  return 9 * threesOf(board, side) + 3 * fours + fork
}

/* Three weights stand for what a sum over squares cannot say, such as that the first threat matters most. */
export const moverTally = (board: Board): number => stockOf(board, board.side)
export const waiterTally = (board: Board): number => STOCKS + stockOf(board, board.side ^ 1)
export const raceTally = (board: Board): number =>
  2 * STOCKS + 6 * threesOf(board, board.side) + threesOf(board, board.side ^ 1)

/** For the side to move, in hundredths of the log-odds of winning. */
export function evaluate(board: Board): number {
  const { tallies } = board.model
  const worth =
    board.worth() + tallies[moverTally(board)]! + tallies[waiterTally(board)]! + tallies[raceTally(board)]!
  return Math.max(-MOST, Math.min(MOST, (worth / WORTH_UNIT) | 0))
}
