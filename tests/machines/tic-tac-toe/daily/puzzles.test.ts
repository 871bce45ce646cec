import { describe, expect, test } from 'vitest'
import { hash } from '#machines/core/hash.ts'
import { findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { FIRST_DAY, puzzleFor, ROUND_DAYS } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { readDay } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { SYMMETRIES, turnMoves } from '#machines/tic-tac-toe/daily/puzzles/symmetry.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { formatMoves, parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { picturesOf } from '../../../../scripts/daily/judge.ts'
import { FAMILY_PLANS, planFor } from '../../../../scripts/daily/plan.ts'
import { proveDay, PUZZLES } from './proveDay.ts'

const dayAt = (index: number): string =>
  new Date(Date.parse(FIRST_DAY) + index * 86_400_000).toISOString().slice(0, 10)

const FIRST_ROUND = WEEKS.flat().slice(0, ROUND_DAYS)

describe('the puzzles', () => {
  test('fill at least 58 whole weeks from a Monday', () => {
    expect(new Date(FIRST_DAY).getUTCDay()).toBe(1)
    expect(WEEKS.length).toBeGreaterThanOrEqual(58)
    expect(WEEKS.filter((week) => week.length !== 7)).toEqual([])
  })

  test('have the board and the length that their day calls for', () => {
    PUZZLES.forEach(({ board, winIn }, index) => {
      expect(FAMILY_PLANS[planFor(index).family].boards).toContain(board)
      expect(winIn).toBe(planFor(index).winIn)
    })
  })

  test('are all different, however they are turned', () => {
    expect(new Set(PUZZLES.flatMap(picturesOf)).size).toBe(PUZZLES.length * SYMMETRIES)
  })

  // These are seven weekdays on all three kinds of board. `npm run test:long` proves the rest.
  test.each([0, 43, 86, 129, 172, 215, 258])('include a proved win on day %i', proveDay)
})

describe('puzzleFor', () => {
  test('gives each day its own puzzle, across two new years', () => {
    const days = WEEKS.flat().map((record, index) => readDay(record) ?? dayAt(index))
    expect(days.map((day) => puzzleFor(WEEKS.flat(), day))).toEqual(PUZZLES)
  })

  test('gives the first round and its repeats as they were released', () => {
    const puzzles = Array.from({ length: SYMMETRIES * ROUND_DAYS }, (_, index) =>
      puzzleFor(FIRST_ROUND, dayAt(index)),
    )
    expect(hash(JSON.stringify(puzzles))).toBe(1770036734)
  })

  test.each(['2028-02-29', '2028-03-01', '2100-03-01', '2401-01-01', '2026-11-29'])(
    'counts the days to %s',
    (day) => {
      const elapsed = (Date.parse(day) - Date.parse(FIRST_DAY)) / 86_400_000
      expect(picturesOf(PUZZLES.slice(0, ROUND_DAYS).at(elapsed % ROUND_DAYS))).toContain(
        picturesOf(puzzleFor(FIRST_ROUND, day))[0],
      )
    },
  )

  test.each([0, 1, 2])('brings day %i round again in seven other ways, with the same solution', (index) => {
    const rules = rulesFor(PUZZLES[index].board)
    const winners = findWinningMoves(PUZZLES[index])
    const rounds = Array.from({ length: SYMMETRIES }, (_, round) =>
      puzzleFor(FIRST_ROUND, dayAt(index + round * ROUND_DAYS)),
    )
    expect(new Set(rounds.map((puzzle) => picturesOf(puzzle)[0])).size).toBe(SYMMETRIES)
    rounds.forEach((puzzle, round) => {
      expect(parseMoves(rules, formatMoves(rules, puzzle.moves))).toEqual(puzzle.moves)
      expect(new Set(findWinningMoves(puzzle))).toEqual(new Set(turnMoves(winners, rules.width, round)))
    })
  })

  test.each(['', '2027-02-29', '2027-13-01', '2027-01-00', '2027-1-1', '2027-01-01T00:00'])(
    'refuses "%s"',
    (day) => {
      expect(() => puzzleFor(WEEKS.flat(), day)).toThrow('is not a day written as YYYY-MM-DD')
    },
  )
})
