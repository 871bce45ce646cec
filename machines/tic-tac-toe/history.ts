import { isComputer, markOf, type Round, type Table } from './round.ts'

/** The round as it stood, or would stand again, after this many of its moves. */
export function roundAt(round: Round, ply: number): Round {
  const line = [...round.moves, ...round.undone]
  return { ...round, moves: line.slice(0, ply), undone: line.slice(ply), assisted: true }
}

/** Where undo (-1) or redo (1) leads: the nearest turn of a person's, so the computer's move goes with it. */
export function plyAfter({ settings, round }: Table, step: number): number {
  const ply = round.moves.length + step
  const isComputers = isComputer(settings, markOf(round, ply % 2 === 0 ? 0 : 1))
  return isComputers ? ply + step : ply
}
