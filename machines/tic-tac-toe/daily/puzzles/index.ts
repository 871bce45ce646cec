import { rulesFor } from '../../rules/boards.ts'
import { daysBetween, isDay } from '../days.ts'
import { parsePuzzle, type Puzzle } from './record.ts'
import { SYMMETRIES, turnMoves } from './symmetry.ts'

export type { Puzzle }

/** The Monday of the first puzzle. */
export const FIRST_DAY = '2026-11-30'

/** Every puzzle in the order of its days, as weeks.ts writes them. */
export type Puzzles = readonly string[]

const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor

/**
 * The puzzle of a day written as YYYY-MM-DD. After the last week the puzzles come round again on the same
 * weekdays, turned or mirrored in another way each time.
 */
export function puzzleFor(puzzles: Puzzles, day: string): Puzzle {
  if (!isDay(day)) throw new RangeError(`"${day.slice(0, 20)}" is not a day written as YYYY-MM-DD.`)
  const elapsed = daysBetween(FIRST_DAY, day)
  const puzzle = parsePuzzle(puzzles[modulo(elapsed, puzzles.length)] ?? '')
  const symmetry = modulo(Math.floor(elapsed / puzzles.length), SYMMETRIES)
  return { ...puzzle, moves: turnMoves(puzzle.moves, rulesFor(puzzle.board).width, symmetry) }
}
