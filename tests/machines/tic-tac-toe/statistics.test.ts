import { expect, test } from 'vitest'
import { seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'
import { ticTacToeStatistics as statistics } from '#machines/tic-tac-toe/statistics.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'
import { worded } from './support.ts'

const person = { id: ':easy', name: 'easy', role: 'you' }
const computer = { id: 'easy', name: '', role: 'easy' }

const seat = (changes) => seatPlayers({ ...DEFAULT_SETTINGS, ...changes })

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
  expect([...summary.boards.get('classic').players.values()]).toEqual([
    { player: person, wins: 3, losses: 1, ties: 1, streak: 1, bestStreak: 2 },
    { player: computer, wins: 1, losses: 3, ties: 1, streak: 0, bestStreak: 1 },
  ])
  expect(findScore(summary, 'classic', { X: computer, O: person })).toEqual({ X: 1, O: 3, ties: 1 })
  expect(statistics.parseSummary(structuredClone(summary))).toEqual(summary)
})

test('a result that its moves do not bear out is refused', () => {
  const result = { board: 'classic', first: 'O', moves: '1,4,2,5,3', X: person, O: computer, assisted: false }
  const parse = (winner) => statistics.parseResult({ ...result, winner }, statistics.version, 'id')
  expect(parse('O').winner).toBe('O')
  expect(worded(() => parse('X'))).toThrow('do not lead')
})

test.each([
  [['', ''], ''],
  [[' \u200b\t', ''], ''],
  [['  two   words ', ''], 'two words'],
  [['same', 'same'], 'same (X)'],
])('the names %j make X "%s"', (names, name) => {
  expect(seat({ names }).X.name).toBe(name)
})

test('a player with no name keeps one score against the computer, and two friends keep one each', () => {
  const summary = statistics.emptySummary()
  const asX = seat({ opponent: 'easy' })
  const asO = seat({ opponent: 'easy', symbol: 'O' })
  const friends = seat({})
  statistics.tally(summary, { board: 'classic', ...asX, winner: 'X' })
  statistics.tally(summary, { board: 'classic', ...asO, winner: 'O' })
  statistics.tally(summary, { board: 'classic', ...friends, winner: 'O' })
  expect(findScore(summary, 'classic', asX)).toEqual({ X: 2, O: 0, ties: 0 })
  expect(findScore(summary, 'classic', asO)).toEqual({ X: 0, O: 2, ties: 0 })
  expect(findScore(summary, 'classic', friends)).toEqual({ X: 0, O: 1, ties: 0 })
  expect(summary.boards.get('classic').players.get('you')).toMatchObject({ wins: 2, bestStreak: 2 })
})

test('a cached summary of format 1 is refused, so that it is rebuilt', () => {
  const endings = { X: 1, O: 0, ties: 0 }
  const board = { revision: 2, endings, assisted: 0, players: new Map(), meetings: new Map() }
  expect(() => statistics.parseSummary(new Map([['classic', board]]))).toThrow()
})
