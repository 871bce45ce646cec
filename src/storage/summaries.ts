import type { Statistics } from '#machines/core/game.ts'
import { watchChanges } from './changes.ts'
import { reportFailure, withReconnection } from './database.ts'
import { addResults, emptyTotals, listUnstored, readTotals } from './totals.ts'

/** A game's statistics: the stored results, and those that only this tab's memory holds. */
export async function summarise<Summary>(
  game: string,
  statistics: Statistics<unknown, Summary>,
): Promise<Summary> {
  const reading = withReconnection(() => readTotals(game, statistics))
  const { totals, waiting } = await reading.catch((error: unknown) => {
    reportFailure(error)
    return { totals: emptyTotals(statistics), waiting: listUnstored(game, statistics) }
  })
  addResults(totals, statistics, waiting)
  return totals.summary as Summary
}

/** The summary that all of a game's watchers share, and how each of them asks for it. */
interface Watch {
  latest: Promise<unknown>
  watchers: Set<() => void>
  stop: () => void
}

const watches = new Map<string, Watch>()

function startWatch(game: string, statistics: Statistics): Watch {
  const watch: Watch = {
    latest: summarise(game, statistics),
    watchers: new Set(),
    stop: watchChanges((change) => {
      if (change !== 'results') return
      watch.latest = summarise(game, statistics)
      for (const deliver of watch.watchers) deliver()
    }),
  }
  watches.set(game, watch)
  return watch
}

/**
 * Calls back with a game's summary as soon as it has been read, and again after any tab changes the results.
 * Watchers share the summary, so they must not change it. Returns a function that stops this.
 */
export function watchSummary<Summary>(
  game: string,
  statistics: Statistics<unknown, Summary>,
  listener: (summary: Summary) => void,
): () => void {
  const watch = watches.get(game) ?? startWatch(game, statistics)

  function deliver(): void {
    const asked = watch.latest
    void asked.then((summary) => {
      // An answer is dropped once a newer one has been asked for.
      if (asked === watch.latest && watch.watchers.has(deliver)) listener(summary as Summary)
    })
  }

  watch.watchers.add(deliver)
  deliver()
  return () => {
    if (!watch.watchers.delete(deliver) || watch.watchers.size > 0) return
    watch.stop()
    watches.delete(game)
  }
}
