import { expect, test } from 'vitest'
import { splitSave } from '#machines/core/migrations.ts'
import { toProfile } from '#machines/core/profile.ts'
import { ticTacToeFormat } from '#machines/tic-tac-toe/format.ts'
import { identify, seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'
import { toResult } from '#machines/tic-tac-toe/result.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'

const X_HAS_WON = { ...newRound({ id: 'round', board: 'classic' }), moves: [0, 3, 1, 4, 2] }

/** The summary of one win by X under each of these settings. */
function summarise(...all) {
  const summary = ticTacToeStatistics.emptySummary()
  for (const settings of all)
    ticTacToeStatistics.tally(summary, toResult(X_HAS_WON, seatPlayers(settings)).data)
  return summary
}

test('a player with no name who held O in format 1 is the same player in every tab, and after a backup', () => {
  const settings = { board: 'classic', names: ['', ''], symbol: 'O', opponent: 'friend', starts: 'O' }
  const { fields } = splitSave(ticTacToeFormat, {
    version: 1,
    at: 1,
    settings,
    progress: null,
    profileApart: true,
  })
  expect([...fields.keys()]).toEqual(['firstSymbol'])

  const elsewhere = ticTacToeFormat.profile.insert(undefined, toProfile(fields)).settings
  const summary = summarise({ ...elsewhere, symbol: 'O' })
  // Player 2 won as X, and holds O in a fresh tab.
  expect(findScore(summary, 'classic', seatPlayers(elsewhere))).toEqual({ X: 0, O: 1, ties: 0 })
})

const AS_BOB = { ...DEFAULT_SETTINGS, names: ['Bob', 'Ann'] }
const AS_CARL = { ...AS_BOB, names: ['Carl', 'Ann'], ids: [':Bob', null] }

test('a renamed player has one line in the statistics, under the latest name', () => {
  const lines = [...summarise(AS_BOB, AS_CARL).boards.get('classic').players.values()]
  expect(lines.map(({ player, wins }) => [player.name, wins])).toEqual([
    ['Carl', 2],
    ['Ann', 0],
  ])
})

test('a player’s former name does not take their games to the seat opposite them', () => {
  expect(identify(AS_CARL, 1, 'Bob', summarise(AS_BOB, AS_CARL).people)).toBe(':Ann')
})
