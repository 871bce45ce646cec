import { useSelector } from '@xstate/vue'
import { onBeforeUnmount, type Ref } from 'vue'
import { createActor, fromPromise } from 'xstate'
import { openHistory, watchResults } from '#actors/history.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { listChoices, matches } from '#machines/tic-tac-toe/past/filter.ts'
import {
  pastGamesMachine,
  type Found,
  type PastGamesEvent,
  type PastGamesSnapshot,
  type Search,
} from '#machines/tic-tac-toe/past/machine.ts'

const search = openHistory('tic-tac-toe', ticTacToeStatistics)

const findGames = fromPromise<Found, Search>(async ({ input: { filter, limit } }) => {
  const { results, total, labels, isComplete } = await search({
    accepts: (label) => matches(filter, label),
    limit,
  })
  return { games: results, total, hasGames: labels.length > 0, choices: listChoices(labels), isComplete }
})

// One actor serves every opening of the dialog, which is how the list keeps its place during a review.
const actor = createActor(pastGamesMachine.provide({ actors: { findGames, watchResults } })).start()

/** Keeps the list open for as long as the calling component is mounted. */
export function usePastGames(): {
  list: Readonly<Ref<PastGamesSnapshot>>
  tellList: (event: PastGamesEvent) => void
} {
  actor.send({ type: 'OPEN' })
  onBeforeUnmount(() => actor.send({ type: 'CLOSE' }))
  return { list: useSelector(actor, (list) => list), tellList: (event) => actor.send(event) }
}
