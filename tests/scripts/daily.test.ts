import { expect, test } from 'vitest'
import { seededRandom } from '#machines/core/random.ts'
import { parsePuzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { findPuzzles, suits } from '../../scripts/daily/find.ts'
import { countForcedMoves, isOpenRow } from '../../scripts/daily/judge.ts'
import { planFor } from '../../scripts/daily/plan.ts'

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
