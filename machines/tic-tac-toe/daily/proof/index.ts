import { Prover } from './prover.ts'
import type { Answer, Challenge } from './types.ts'

export type { Answer, Challenge }

/** Every move that keeps a win within `winIn` moves, itself included, in reading order. */
export const findWinningMoves = (position: Challenge): number[] =>
  new Prover(position).winningMoves(position.winIn)

/**
 * Judges the solver's move, which must be legal. The reply refutes it if it lets the win go, and is otherwise
 * the defence that holds out longest. Among equals, it is the most natural one.
 */
export const answerMove = (position: Challenge, square: number): Answer =>
  new Prover(position).answer(square, position.winIn)
