import { answerMove, findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import type { Puzzle } from '#machines/tic-tac-toe/daily/puzzles/index.ts'

/** With a square it asks for the answer to that move, and without one for the winning moves. */
export interface ProverMessage {
  puzzle: Puzzle
  square?: number
}

onmessage = ({ data: { puzzle, square } }: MessageEvent<ProverMessage>) =>
  postMessage(square === undefined ? findWinningMoves(puzzle) : answerMove(puzzle, square))
