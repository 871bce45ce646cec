import { expect, test } from 'vitest'
import { ticTacToeStatistics as statistics } from '#machines/tic-tac-toe/statistics.ts'
import { DEFAULT_SETTINGS, playerFor } from '#machines/tic-tac-toe/players.ts'
import { scoreBetween } from '#machines/tic-tac-toe/summary.ts'
import { worded } from './support.ts'

const person = { name: 'easy' }
const computer = { level: 'easy' }

test('results add up by player, whichever mark they held', () => {
  const summary = statistics.emptySummary()
  for (const [X, O, winner] of [
    [person, computer, 'X'],
    [computer, person, 'O'],
    [person, computer, null],
    [person, computer, 'O'],
    [person, computer, 'X'],
  ]) {
    statistics.tally(summary, { board: 'classic', X, O, winner })
  }
  expect([...summary.get('classic').players.values()]).toEqual([
    { player: person, wins: 3, losses: 1, ties: 1, streak: 1, bestStreak: 2 },
    { player: computer, wins: 1, losses: 3, ties: 1, streak: 0, bestStreak: 1 },
  ])
  expect(scoreBetween(summary, 'classic', computer, person)).toEqual({ X: 1, O: 3, ties: 1 })
  expect(statistics.parseSummary(structuredClone(summary))).toEqual(summary)
})

test('a result that its moves do not bear out is refused', () => {
  const result = { board: 'classic', first: 'O', moves: '1,4,2,5,3', X: person, O: computer, assisted: false }
  expect(statistics.parseResult({ ...result, winner: 'O' }, 1).winner).toBe('O')
  expect(worded(() => statistics.parseResult({ ...result, winner: 'X' }, 1))).toThrow('do not lead')
})

test.each([
  [['', ''], 'X'],
  [[' \u200b\t', ''], 'X'],
  [['  two   words ', ''], 'two words'],
  [['same', 'same'], 'same (X)'],
])('the names %j make X "%s"', (names, name) => {
  expect(playerFor({ ...DEFAULT_SETTINGS, names }, 'X')).toEqual({ name })
})

test('a player with no name keeps one score against the computer, and two friends keep one each', () => {
  const summary = statistics.emptySummary()
  const [x, o] = [{ name: 'X' }, { name: 'O' }]
  statistics.tally(summary, { board: 'classic', X: x, O: computer, winner: 'X' })
  statistics.tally(summary, { board: 'classic', X: computer, O: o, winner: 'O' })
  statistics.tally(summary, { board: 'classic', X: x, O: o, winner: 'O' })
  expect(scoreBetween(summary, 'classic', x, computer)).toEqual({ X: 2, O: 0, ties: 0 })
  expect(scoreBetween(summary, 'classic', computer, o)).toEqual({ X: 0, O: 2, ties: 0 })
  expect(scoreBetween(summary, 'classic', x, o)).toEqual({ X: 0, O: 1, ties: 0 })
  expect(summary.get('classic').players.get(':')).toMatchObject({ wins: 2, bestStreak: 2 })
})

test('a cached summary with no revision is refused, so that it is rebuilt', () => {
  const board = { endings: { X: 1, O: 0, ties: 0 }, assisted: 0, players: new Map(), meetings: new Map() }
  expect(() => statistics.parseSummary(new Map([['classic', board]]))).toThrow()
})
