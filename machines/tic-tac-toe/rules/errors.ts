import { FaultError } from '#machines/core/errors.ts'

/** Why a written move cannot be played. */
export type MoveFault = 'unknownSquare' | 'afterTheEnd' | 'wrongSmallBoard' | 'squareTaken'

type TicTacToeFault =
  /** `number` counts moves from 1, and `text` is the move as it was written. */
  | { code: MoveFault; number: number; text: string }
  | { code: 'unknownBoard'; text: string; smallest: number; largest: number }
  | { code: 'unknownStarter'; text: string }
  | { code: 'wrongResult' }

/** Thrown for a board, a list of moves, a link or a stored result that the rules do not allow. */
export class TicTacToeError extends FaultError<TicTacToeFault> {}
