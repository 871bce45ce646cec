import type { Statistics } from '#machines/core/game.ts'
import { parseStoredResult, type StoredResult } from '#machines/core/records.ts'
import { parseRecord, readFrom } from './database.ts'
import type { LabelTotal } from './totals.ts'

/** How many records one step looks at, before it reports what it has found so far. */
const STEP = 2000

/** A walk through one game's stored results, newest first, that collects those with certain labels. */
export interface Search<Data> {
  found: StoredResult<Data>[]
  /** How many there are to find. */
  total: number
  /** Goes on until `limit` results have been found, there are no more, or a step is over. Calls must not overlap. */
  advance(limit: number): Promise<void>
}

/**
 * The latest time, up to `at`, at which a result with one of the labels may have been stored. The time of each label's
 * latest results is known, so the first page of even the rarest label is found without reading what lies between.
 */
function nextPossibleTime(labels: Iterable<LabelTotal>, at: number): number {
  let next = -Infinity
  for (const { count, latest } of labels) {
    const known = latest.find((time) => time <= at)
    if (known === undefined && count > latest.length) return at
    next = Math.max(next, known ?? -Infinity)
  }
  return next
}

/** Starts a search among the results whose keys go up to `upTo`, which are those that the labels' totals count. */
export function startSearch<Data>(
  game: string,
  statistics: Statistics<Data>,
  labels: Map<string, LabelTotal>,
  upTo: number,
): Search<Data> {
  /** The first record that has not been looked at. */
  let next = { at: Infinity, key: Infinity }

  function collect(key: number, raw: unknown): void {
    const result = parseRecord('results', key, raw, () => parseStoredResult(statistics, raw))
    const label = result && statistics.label?.(result.data)
    if (result && label !== undefined && labels.has(label)) search.found.push(result)
  }

  const search: Search<Data> = {
    found: [],
    total: [...labels.values()].reduce((sum, { count }) => sum + count, 0),

    async advance(limit) {
      const needsMore = (): boolean => search.found.length < Math.min(limit, search.total)
      if (!needsMore()) return
      const index = readFrom('results')?.index('gameAndTime')
      const upToTime = (at: number): IDBKeyRange => IDBKeyRange.bound([game, -Infinity], [game, at])
      let cursor = await index?.openCursor(upToTime(next.at), 'prev')
      // Several results can have the same time.
      if (cursor?.key[1] === next.at && cursor.primaryKey > next.key)
        cursor = await cursor.continuePrimaryKey(cursor.key, next.key)

      for (let looked = 0; cursor && looked < STEP && needsMore(); looked++) {
        const [, at] = cursor.key
        const possible = nextPossibleTime(labels.values(), at)
        if (possible === at && cursor.primaryKey <= upTo) collect(cursor.primaryKey, cursor.value)
        // In Chromium, a new cursor skips backwards far more quickly than `continue(key)` does.
        cursor = await (possible < at ? index?.openCursor(upToTime(possible), 'prev') : cursor.continue())
      }

      if (cursor) next = { at: cursor.key[1], key: cursor.primaryKey }
      // A result that was counted may have been set aside since.
      else search.total = search.found.length
    },
  }
  return search
}
