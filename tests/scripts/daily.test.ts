import { expect, test } from 'vitest'
import { seededRandom } from '#machines/core/random.ts'
import { addDays, daysBetween } from '#machines/tic-tac-toe/daily/days.ts'
import { FIRST_DAY, puzzleFor, ROUND_DAYS } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { formatPuzzle, parsePuzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { findPuzzles, suits } from '../../scripts/daily/find.ts'
import { countForcedMoves, isOpenRow } from '../../scripts/daily/judge.ts'
import { planFor } from '../../scripts/daily/plan.ts'
import { findFirstNewDay } from '../../scripts/daily/schedule.ts'

const FIRST_ROUND = WEEKS.flat().slice(0, ROUND_DAYS)
const NEW_PUZZLE = parsePuzzle('5x5x4 2 b3,a1,c3,a5')

const listWeekFrom = (monday) => Array.from({ length: 7 }, (_, index) => addDays(monday, index))

const addWeek = (puzzles, today) => [
  ...puzzles,
  ...listWeekFrom(findFirstNewDay(puzzles, today)).map((day) => formatPuzzle(NEW_PUZZLE, day)),
]

test.each([
  ['2027-01-02', '2028-01-10'],
  ['2027-12-13', '2028-01-10'],
  ['2027-12-14', '2028-01-17'],
  ['2028-03-01', '2028-04-03'],
  ['2031-06-15', '2031-07-14'],
])('a week that is added on %s begins on %s, and changes no other day', (today, monday) => {
  const after = addWeek(FIRST_ROUND, today)
  const days = Array.from({ length: daysBetween(FIRST_DAY, monday) + ROUND_DAYS }, (_, index) =>
    addDays(FIRST_DAY, index),
  )
  const isChanged = (day) =>
    JSON.stringify(puzzleFor(after, day)) !== JSON.stringify(puzzleFor(FIRST_ROUND, day))
  expect(days.filter(isChanged)).toEqual(listWeekFrom(monday))
  expect(puzzleFor(after, monday)).toEqual(NEW_PUZZLE)
})

test('a second week follows the first, unless it is late too', () => {
  const puzzles = addWeek(FIRST_ROUND, '2028-03-01')
  expect(findFirstNewDay(puzzles, '2028-03-01')).toBe('2028-04-10')
  expect(findFirstNewDay(puzzles, '2028-04-05')).toBe('2028-05-08')
})

test('a seed finds the same puzzle each time, for a day that has none', () => {
  const existing = WEEKS.flat().slice(0, 14).map(parsePuzzle)
  const [first] = findPuzzles(existing, 3, seededRandom(2))
  const [again] = findPuzzles(existing, 3, seededRandom(2))
  expect(again).toEqual(first)
  expect(first.index).toBeGreaterThanOrEqual(14)
  expect(suits(first.puzzle, planFor(first.index))).toBe(true)
})

test('a row with two open ends is told from a fork across two rows', () => {
  const square = rulesFor('5x5x4').names.indexOf('d3')
  expect(isOpenRow(parsePuzzle('5x5x4 2 b3,a1,c3,a5'), square)).toBe(true)
  expect(isOpenRow(parsePuzzle('5x5x4 2 b3,a3,c3,d5,d4,a1,d2,b5'), square)).toBe(false)
})

test('blocking a threat that only delays the win counts as a forced move', () => {
  expect(countForcedMoves(parsePuzzle('gomoku 3 f8,a1,g8,o1,h9,a15,h10,o15'), Infinity)).toBe(0)
  expect(countForcedMoves(parsePuzzle('gomoku 4 f8,a1,g8,b1,h9,c1,h10,o15'), Infinity)).toBe(1)
})
