import { rulesFor } from '../../rules/boards.ts'
import { daysBetween, isDay } from '../days.ts'
import { parsePuzzle, readDay, type Puzzle } from './record.ts'
import { SYMMETRIES, turnMoves } from './symmetry.ts'

export type { Puzzle }

/** The Monday of the first puzzle. */
export const FIRST_DAY = '2026-11-30'

/** How many days the first puzzles fill. They come round again on every later day that has no puzzle of its own. */
export const ROUND_DAYS = 58 * 7

/** Every puzzle in the order of its days, as weeks.ts writes them. */
export type Puzzles = readonly string[]

const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor

/**
 * The puzzle of a day written as YYYY-MM-DD. The first round comes back on the same weekdays, turned or mirrored in
 * another way each time. A puzzle that was added after it names its own day, so adding one changes no other day.
 */
export function puzzleFor(puzzles: Puzzles, day: string): Puzzle {
  if (!isDay(day)) throw new RangeError(`"${day.slice(0, 20)}" is not a day written as YYYY-MM-DD.`)
  const added = puzzles.slice(ROUND_DAYS).find((record) => readDay(record) === day)
  if (added) return parsePuzzle(added)

  const elapsed = daysBetween(FIRST_DAY, day)
  const puzzle = parsePuzzle(puzzles[modulo(elapsed, ROUND_DAYS)] ?? '')
  const symmetry = modulo(Math.floor(elapsed / ROUND_DAYS), SYMMETRIES)
  return { ...puzzle, moves: turnMoves(puzzle.moves, rulesFor(puzzle.board).width, symmetry) }
}
