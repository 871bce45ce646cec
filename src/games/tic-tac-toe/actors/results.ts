import { fromCallback, fromPromise, type EventObject } from 'xstate'
import { findResult as findStored, openHistory, watchSummary } from '#actors/history.ts'
import type { Result } from '#machines/core/game.ts'
import type { ScoreQuery, StoredScore } from '#machines/tic-tac-toe/match/types.ts'
import { listChoices, matches } from '#machines/tic-tac-toe/past/filter.ts'
import type { Found, Search } from '#machines/tic-tac-toe/past/machine.ts'
import type { Finished } from '#machines/tic-tac-toe/result.ts'
import type { Address } from '#machines/tic-tac-toe/screens/address.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'

const GAME = 'tic-tac-toe'

/** Reports the score of a match's stored games, now and after each change in any tab. */
export const storedScore = fromCallback<EventObject, ScoreQuery>(({ input: { board, players }, sendBack }) =>
  watchSummary(GAME, ticTacToeStatistics, (summary) =>
    sendBack({ type: 'STORED_SCORE', score: findScore(summary, board, players) } satisfies StoredScore),
  ),
)

const search = openHistory(GAME, ticTacToeStatistics)

export const findGames = fromPromise<Found, Search>(async ({ input: { filter, limit } }) => {
  const { results, total, labels, isComplete } = await search({
    accepts: (label) => matches(filter, label),
    limit,
  })
  return { games: results, total, hasGames: labels.length > 0, choices: listChoices(labels), isComplete }
})

export const findResult = fromPromise<Result<Finished>, Address>(async ({ input }) => {
  const result = 'id' in input ? await findStored(ticTacToeStatistics, input.id) : undefined
  if (!result) throw new Error('This browser has no such game.')
  return result
})
