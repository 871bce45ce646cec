import { pick, seededRandom } from '#machines/core/random.ts'
import { seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { dealRound, DEFAULT_SETTINGS, type Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { toResult } from '#machines/tic-tac-toe/result.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

/** A stored result of random moves. Its number is its seed, and the minute at which it ended. */
export function storedGame(number: number, changes: Partial<Settings> = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes }
  const rules = rulesFor(settings.board)
  const random = seededRandom(number)
  const moves: number[] = []
  for (let { legal } = rules.after(moves); legal.length > 0; { legal } = rules.after(moves))
    moves.push(pick(legal, random))
  const round = { ...dealRound(`past.${number}`, settings), moves }
  return {
    ...toResult(round, seatPlayers(settings)),
    game: 'tic-tac-toe',
    version: 2,
    at: 1.7e12 + number * 60_000,
  }
}

export const backupOf = (results: object[]): string =>
  JSON.stringify({
    format: 'crosshatch-backup',
    version: 1,
    exportedAt: '2026-12-25T09:00:00.000Z',
    preferences: null,
    saves: [],
    results,
  })
