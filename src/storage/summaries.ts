import type { Statistics } from '#machines/core/game.ts'
import { recordedGame, parseStoredResult } from '#machines/core/records.ts'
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
async function catchUp(game: string, statistics: Statistics): Promise<unknown> {
  const tx = connection()?.transaction(['results', 'summaries'], 'readwrite')
  if (!tx) return statistics.emptySummary()
  tx.done.catch(() => undefined)
  const results = tx.objectStore('results')
  const summaries = tx.objectStore('summaries')
  const { upTo, summary } = readCache(statistics, await summaries.get(summaryKey(game, statistics)))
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
  return summary
}

/** A game's statistics: the stored results, and those that only this tab's memory holds. */
export async function summarise(game: string, statistics: Statistics): Promise<unknown> {
  const summary = await catchUp(game, statistics).catch((error: unknown) => {
    reportFailure(error)
    return statistics.emptySummary()
  })
  for (const result of unstored.results.values())
    if (result.game === game) statistics.tally(summary, result.data)
  return summary
}
