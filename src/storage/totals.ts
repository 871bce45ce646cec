import * as v from 'valibot'
import type { Statistics } from '#machines/core/game.ts'
import { parseStoredResult, recordedGame, type StoredResult } from '#machines/core/records.ts'
import { connection, parseRecord } from './database.ts'
import { unstored } from './writes.ts'

/** How many results are read at a time. The page can respond between two batches. */
const BATCH = 1000

/** How many times are kept for each label. It is a page of past games. */
const TIMES_KEPT = 20

const labelSchema = v.object({ count: v.number(), latest: v.array(v.number()) })
const totalsSchema = v.object({
  upTo: v.pipe(v.number(), v.minValue(0)),
  summary: v.unknown(),
  labels: v.map(v.string(), labelSchema),
})

/** How many results have a label, and the times of the latest ones, newest first. */
export type LabelTotal = v.InferOutput<typeof labelSchema>

/** What a game's results up to the key `upTo` come to. It is only a cache, and is rebuilt when it is unusable. */
export type Totals = v.InferOutput<typeof totalsSchema>

export const totalsKey = (game: string, { version }: Statistics): string => `${game}/${version}`

export const emptyTotals = (statistics: Statistics): Totals => ({
  upTo: 0,
  summary: statistics.emptySummary(),
  labels: new Map(),
})

function parseTotals(statistics: Statistics, raw: unknown): Totals {
  try {
    const totals = v.parse(totalsSchema, raw)
    return { ...totals, summary: statistics.parseSummary(totals.summary) }
  } catch {
    return emptyTotals(statistics)
  }
}

/** Adds results to the totals, in place. */
export function addResults(totals: Totals, statistics: Statistics, results: StoredResult[]): void {
  for (const { at, data } of results.toSorted((a, b) => a.at - b.at)) {
    statistics.tally(totals.summary, data)
    const label = statistics.label?.(data)
    if (label === undefined) continue
    const { count = 0, latest = [] } = totals.labels.get(label) ?? {}
    const times = [at, ...latest].sort((a, b) => b - a)
    totals.labels.set(label, { count: count + 1, latest: times.slice(0, TIMES_KEPT) })
  }
}

/** A game's results in this tab's memory. Those from a journal may be an older version's, or damaged. */
export function listUnstored<Data>(game: string, statistics: Statistics<Data>): StoredResult<Data>[] {
  return [...unstored.results.values()].flatMap((raw) => {
    try {
      return recordedGame(raw) === game ? [parseStoredResult(statistics, raw)] : []
    } catch {
      // It will be set aside once it has been stored.
      return []
    }
  })
}

/**
 * The totals of a game's stored results, and the results that only this tab's memory holds. No result is in both.
 * The cache is brought up to date by reading only the results that it lacks.
 */
export async function readTotals<Data>(
  game: string,
  statistics: Statistics<Data>,
): Promise<{ totals: Totals; waiting: StoredResult<Data>[] }> {
  const inMemory = listUnstored(game, statistics)
  const tx = connection()?.transaction(['results', 'summaries'], 'readwrite')
  if (!tx) return { totals: emptyTotals(statistics), waiting: inMemory }
  tx.done.catch(() => undefined)
  const results = tx.objectStore('results')
  const summaries = tx.objectStore('summaries')

  // A result whose write has only just ended is both in memory and in the database.
  const storedKeys = await Promise.all(inMemory.map(({ id }) => results.index('id').getKey(id)))
  const waiting = inMemory.filter((_, index) => storedKeys[index] === undefined)

  const totals = parseTotals(statistics, await summaries.get(totalsKey(game, statistics)))
  const cachedUpTo = totals.upTo
  const added: StoredResult[] = []
  for (let hasMore = true; hasMore;) {
    const newer = IDBKeyRange.lowerBound(totals.upTo, true)
    const [keys, records] = await Promise.all([
      results.getAllKeys(newer, BATCH),
      results.getAll(newer, BATCH),
    ])
    for (const [index, key] of keys.entries()) {
      const raw = records[index]
      // A record that names no game is damaged, and is set aside by whichever game meets it first.
      const isOurs = (recordedGame(raw) ?? game) === game
      const result = isOurs && parseRecord('results', key, raw, () => parseStoredResult(statistics, raw))
      if (result) added.push(result)
      totals.upTo = key
    }
    hasMore = keys.length === BATCH
  }
  addResults(totals, statistics, added)

  try {
    if (totals.upTo > cachedUpTo) await summaries.put(totals, totalsKey(game, statistics))
  } catch {
    // A full disk must not hide the statistics that are already stored.
  }
  return { totals, waiting }
}
