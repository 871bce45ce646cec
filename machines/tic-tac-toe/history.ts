import { isComputer, markForSide, type GameState, type Round } from './round.ts'

/** The round as it stood, or would stand again, after this many of its moves. */
export function roundAt(round: Round, ply: number): Round {
  const line = [...round.moves, ...round.undone]
  return { ...round, moves: line.slice(0, ply), undone: line.slice(ply), assisted: true }
}

/** Undo and redo step over the computer's move, and stop where a person is to move. */
function nextPersonsPly({ settings, round }: GameState, step: 1 | -1): number {
  const ply = round.moves.length + step
  return isComputer(settings, markForSide(round, ply % 2 === 0 ? 0 : 1)) ? ply + step : ply
}

/** How many moves an undo leaves. It is negative if there is nothing to undo. */
export const plyAfterUndo = (game: GameState): number => nextPersonsPly(game, -1)

export const plyAfterRedo = (game: GameState): number => nextPersonsPly(game, 1)
