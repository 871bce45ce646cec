import { rulesFor } from '../../rules/boards.ts'
import { parsePuzzle, type Puzzle } from './record.ts'
import { SYMMETRIES, turnMoves } from './symmetry.ts'
import { WEEKS } from './weeks.ts'

export type { Puzzle }

/** The Monday of the first puzzle. */
export const FIRST_DAY = '2026-11-30'

const RECORDS = WEEKS.flat()

const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor

/** Counts days in the Gregorian calendar, with no clock and no time zone. */
function countDays(day: string): number {
  const [, year = 0, month = 0, date = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(day)?.map(Number) ?? []
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
  const months = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  if (date < 1 || date > (months[month - 1] ?? 0))
    throw new RangeError(`"${day.slice(0, 20)}" is not a day written as YYYY-MM-DD.`)
  const leapDays = Math.ceil(year / 4) - Math.ceil(year / 100) + Math.ceil(year / 400)
  return months.slice(0, month - 1).reduce((sum, days) => sum + days, 365 * year + leapDays + date)
}

/**
 * The puzzle of a day written as YYYY-MM-DD. After the last week the puzzles come round again on the same
 * weekdays, turned or mirrored in another way each time.
 */
export function puzzleFor(day: string): Puzzle {
  const elapsed = countDays(day) - countDays(FIRST_DAY)
  const puzzle = parsePuzzle(RECORDS[modulo(elapsed, RECORDS.length)] ?? '')
  const symmetry = modulo(Math.floor(elapsed / RECORDS.length), SYMMETRIES)
  return { ...puzzle, moves: turnMoves(puzzle.moves, rulesFor(puzzle.board).width, symmetry) }
}
