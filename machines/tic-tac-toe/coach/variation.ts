import type { Variation } from './types.ts'

/** How many moves a line shares with the game before it goes its own way. */
export function countShared(line: readonly number[], played: readonly number[]): number {
  const parting = line.findIndex((square, ply) => square !== played[ply])
  return parting < 0 ? line.length : parting
}

/** Plays the first of these moves in the position on show, and keeps the others to step through. */
export function branch({ moves, shown }: Variation, next: readonly number[]): Variation {
  const isAlreadyNext = countShared(next, moves.slice(shown)) === next.length
  return { moves: isAlreadyNext ? moves : [...moves.slice(0, shown), ...next], shown: shown + 1 }
}
