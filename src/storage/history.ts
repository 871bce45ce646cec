import type { Statistics, Result } from '#machines/core/game.ts'
import { parseStoredResult, type StoredResult } from '#machines/core/records.ts'
import { connection, parseRecord, reportFailure } from './database.ts'
import { createIndexer, newestFirst } from './indexer.ts'
import type { IndexEntry } from './resultIndex.ts'
import { unstored } from './writes.ts'

export interface HistoryQuery {
  /** Whether results with this label are wanted. It is asked once for each label. */
  accepts: (label: string) => boolean
  limit: number
}

export interface HistoryPage<Data> {
  /** The newest of the results that are wanted. */
  results: (Result<Data> & { at: number })[]
  /** How many are wanted in all. */
  total: number
  /** Every label, wanted or not, the most recently used first. */
  labels: string[]
  /** If this is false, some results have not been looked at yet. Ask again to go on. */
  isComplete: boolean
}

/** One result by its id, whether it is stored or only this tab's memory holds it. */
export async function findResult<Data>(
  statistics: Statistics<Data>,
  id: string,
): Promise<(Result<Data> & { at: number }) | undefined> {
  try {
    const raw = unstored.results.get(id) ?? (await connection()?.getFromIndex('results', 'id', id))
    return raw === undefined ? undefined : parseStoredResult(statistics, raw)
  } catch (error) {
    // An id comes from an address, so it may name another game's result, which is not a fault of storage.
    if (error instanceof DOMException) reportFailure(error)
    return undefined
  }
}

/** Returns a function that lists one game's results by date, with those that only this tab's memory holds. */
export function openHistory<Data>(
  game: string,
  statistics: Statistics<Data>,
): (query: HistoryQuery) => Promise<HistoryPage<Data>> {
  const indexer = createIndexer(game, statistics)
  /** The results of the last page, by key. A result never changes, so a longer page reads only its new ones. */
  let known = new Map<number, StoredResult>()

  /** An unstored result has no key yet, so it borrows a negative one. */
  async function findUnstored(): Promise<Map<IndexEntry, StoredResult>> {
    const found = new Map<IndexEntry, StoredResult>()
    for (const result of [...unstored.results.values()]) {
      const label = result.game === game ? statistics.label?.(result.data) : undefined
      // One whose write has only just ended is in the database too.
      if (label === undefined || (await connection()?.getKeyFromIndex('results', 'id', result.id))) continue
      found.set({ key: -1 - found.size, at: result.at, label }, result)
    }
    return found
  }

  async function read(key: number): Promise<StoredResult | undefined> {
    const raw = await connection()?.get('results', key)
    if (raw === undefined) return undefined
    return parseRecord('results', key, raw, () => parseStoredResult(statistics, raw))
  }

  async function find({ accepts, limit }: HistoryQuery): Promise<HistoryPage<Data>> {
    const { entries, isComplete } = await indexer.advance()
    const waiting = await findUnstored()
    const all = waiting.size > 0 ? [...entries, ...waiting.keys()].sort(newestFirst) : entries

    const verdicts = new Map<string, boolean>()
    const wanted = all.filter(({ label }) => {
      if (!verdicts.has(label)) verdicts.set(label, accepts(label))
      return verdicts.get(label)
    })

    const page = new Map<number, StoredResult>()
    const lost = new Set<number>()
    const rows = await Promise.all(
      wanted.slice(0, limit).map(async (entry) => ({
        key: entry.key,
        result: waiting.get(entry) ?? known.get(entry.key) ?? (await read(entry.key)),
      })),
    )
    for (const { key, result } of rows) {
      if (result) page.set(key, result)
      else lost.add(key)
    }
    known = page
    if (lost.size > 0) indexer.forget(lost)

    return {
      // Its game has checked each result's data, or the game itself has just made it.
      results: [...page.values()] as HistoryPage<Data>['results'],
      total: wanted.length - lost.size,
      labels: [...verdicts.keys()],
      isComplete: isComplete && lost.size === 0,
    }
  }

  // A search that its caller has given up may still be under way, so each waits for the one before.
  let queue: Promise<unknown> = Promise.resolve()
  return (query) => {
    const page = queue.then(() => find(query))
    queue = page.catch(() => undefined)
    return page
  }
}
