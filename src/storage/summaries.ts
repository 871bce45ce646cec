import type { Statistics } from '#machines/core/game.ts'
import { recordedGame, parseStoredResult, type StoredResult } from '#machines/core/records.ts'
import { watchChanges } from './changes.ts'
import { connection, parseRecord, reportFailure } from './database.ts'
import { unstored } from './writes.ts'

/** A game's summary of every result up to a key. It is only a cache, and is rebuilt when it is unusable. */
export interface CachedSummary {
  upTo: number
  summary: unknown
}

export const summaryKey = (game: string, { version }: Statistics): string => `${game}/${version}`

function readCache(statistics: Statistics, raw: unknown): CachedSummary {
  try {
    const { upTo, summary } = raw as CachedSummary
    if (upTo >= 0) return { upTo, summary: statistics.parseSummary(summary) }
  } catch {
    // Missing or damaged: start again from the results.
  }
  return { upTo: 0, summary: statistics.emptySummary() }
}

/** Brings the cached summary up to date by reading only the results that it lacks. */
async function catchUp(
  game: string,
  statistics: Statistics,
  waiting: StoredResult[],
): Promise<{ summary: unknown; missing: StoredResult[] }> {
  const tx = connection()?.transaction(['results', 'summaries'], 'readwrite')
  if (!tx) return { summary: statistics.emptySummary(), missing: waiting }
  tx.done.catch(() => undefined)
  const results = tx.objectStore('results')
  const summaries = tx.objectStore('summaries')
  const { upTo, summary } = readCache(statistics, await summaries.get(summaryKey(game, statistics)))
  // A waiting result whose write has only just ended is in the database too.
  const storedKeys = await Promise.all(waiting.map(({ id }) => results.index('id').getKey(id)))
  const newer = IDBKeyRange.lowerBound(upTo, true)
  const [keys, records] = await Promise.all([results.getAllKeys(newer), results.getAll(newer)])
  keys
    .flatMap((key, index) => {
      const raw = records[index]
      const ours = (recordedGame(raw) ?? game) === game
      return (ours && parseRecord('results', key, raw, () => parseStoredResult(statistics, raw))) || []
    })
    .sort((a, b) => a.at - b.at)
    .forEach(({ data }) => statistics.tally(summary, data))
  try {
    if (keys.length > 0) await summaries.put({ upTo: keys.at(-1), summary }, summaryKey(game, statistics))
  } catch {
    // A full disk must not hide the statistics that are already stored.
  }
  return { summary, missing: waiting.filter((_, index) => storedKeys[index] === undefined) }
}

/** A game's statistics: the stored results, and those that only this tab's memory holds. */
export async function summarise(game: string, statistics: Statistics): Promise<unknown> {
  const waiting = [...unstored.results.values()].filter((result) => result.game === game)
  const { summary, missing } = await catchUp(game, statistics, waiting).catch((error: unknown) => {
    reportFailure(error)
    return { summary: statistics.emptySummary(), missing: waiting }
  })
  for (const result of missing) statistics.tally(summary, result.data)
  return summary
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
