import { markForSide, moverAt, type Round } from './round.ts'

/** The round as it stood, or would stand again, after this many of its moves. */
export function roundAt(round: Round, ply: number): Round {
  const line = [...round.moves, ...round.undone]
  return { ...round, moves: line.slice(0, ply), undone: line.slice(ply), assisted: true }
}

/** Undo and redo step over the computer's move, and stop where a person is to move. */
function nextPersonsPly(round: Round, step: 1 | -1): number {
  const ply = round.moves.length + step
  return moverAt(round, markForSide(round, ply % 2 === 0 ? 0 : 1)) === 'computer' ? ply + step : ply
}

/** How many moves an undo leaves. It is negative if there is nothing to undo. */
export const plyAfterUndo = (round: Round): number => nextPersonsPly(round, -1)

export const plyAfterRedo = (round: Round): number => nextPersonsPly(round, 1)
