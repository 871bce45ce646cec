import type { Statistics, Result } from '#machines/core/game.ts'
import { parseStoredResult } from '#machines/core/records.ts'
import { readFrom, reportFailure, withReconnection } from './database.ts'
import { startSearch, type Search } from './search.ts'
import { readTotals } from './totals.ts'
import { unstored } from './writes.ts'

export interface HistoryQuery {
  /** Whether results with this label are wanted. */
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
  /** If this is false, the page is not full yet, though more results are wanted. Ask again to go on. */
  isComplete: boolean
}

const newestFirst = (a: { at: number }, b: { at: number }): number => b.at - a.at

/** One result by its id, whether it is stored or only this tab's memory holds it. */
export async function findResult<Data>(
  statistics: Statistics<Data>,
  id: string,
): Promise<(Result<Data> & { at: number }) | undefined> {
  try {
    const raw =
      unstored.results.get(id) ?? (await withReconnection(() => readFrom('results')?.index('id').get(id)))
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
  /** The last search, and what it looks for. A longer page of the same results goes on from where it stopped. */
  let last: { subject: string; search: Search<Data> } | undefined

  async function find({ accepts, limit }: HistoryQuery): Promise<HistoryPage<Data>> {
    const { totals, waiting } = await readTotals(game, statistics)
    const wanted = new Map([...totals.labels].filter(([label]) => accepts(label)))
    const subject = JSON.stringify([totals.upTo, ...wanted.keys()])
    if (last?.subject !== subject)
      last = { subject, search: startSearch(game, statistics, wanted, totals.upTo) }
    const { search } = last
    await search.advance(limit).catch((error: unknown) => {
      // It has stopped in the middle of a step, and cannot go on.
      last = undefined
      throw error
    })

    const inMemory = waiting.map((result) => ({ ...result, label: statistics.label?.(result.data) ?? '' }))
    const wantedInMemory = inMemory.filter(({ label }) => accepts(label)).reverse()
    const lastUses = Array.from(totals.labels, ([label, { latest }]) => ({ label, at: latest[0] ?? 0 }))
    return {
      results: [...wantedInMemory, ...search.found].sort(newestFirst).slice(0, limit),
      total: search.total + wantedInMemory.length,
      labels: [...new Set([...inMemory, ...lastUses].sort(newestFirst).map(({ label }) => label))],
      isComplete: search.found.length >= Math.min(limit, search.total),
    }
  }

  // A search that its caller has given up may still be under way, so each waits for the one before.
  let queue: Promise<unknown> = Promise.resolve()
  return (query) => {
    const page = queue.then(() => withReconnection(() => find(query)))
    queue = page.catch(() => undefined)
    return page
  }
}
