import { formatMoves, parseMoves } from '../../notation.ts'
import { rulesFor } from '../../rules/boards.ts'
import type { Day } from '../days.ts'

export interface Puzzle {
  /** The board's id, as `rulesFor` takes it. */
  board: string
  /** The game so far. X began, and the solver is the side to move. */
  moves: number[]
  /** How many of the solver's own moves the quickest forced win takes. */
  winIn: number
}

/** A record is the board, `winIn`, the moves and the day, such as `5x5x4 2 c3,b2,c2,a1 2028-01-10`. */
export const formatPuzzle = ({ board, winIn, moves }: Puzzle, day: Day): string =>
  `${board} ${winIn} ${formatMoves(rulesFor(board), moves)} ${day}`

/** The records of the first round have no day, as their order gives it. */
export const readDay = (record: string): Day | undefined => record.split(' ')[3]

export function parsePuzzle(record: string): Puzzle {
  const [board = '', winIn = '', moves = ''] = record.split(' ')
  return { board, moves: parseMoves(rulesFor(board), moves), winIn: Number(winIn) }
}
