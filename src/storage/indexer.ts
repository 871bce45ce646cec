import type { IDBPDatabase } from 'idb'
import * as v from 'valibot'
import type { Statistics } from '#machines/core/game.ts'
import { connection, type Schema } from './database.ts'
import { emptyIndex, indexKey, loadIndex, saveIndex, type IndexEntry } from './resultIndex.ts'

/** How many results one step reads. It is small enough to keep the page responsive. */
const STEP = 1500
/** The index is stored again once it has passed this many new keys. Fewer are quicker to read afresh. */
const WORTH_SAVING = 100

/** Keys that are still to be read: those above `after`, up to and including `upTo`. */
interface Gap {
  after: number
  upTo: number
}

export interface Indexer {
  /** Reads one step's worth of the results that the index lacks, latest key first. Calls must not overlap. */
  advance(): Promise<{ entries: readonly IndexEntry[]; isComplete: boolean }>
  /** Leaves out results that have turned out to be unreadable or gone. */
  forget(keys: ReadonlySet<number>): void
}

export const newestFirst = (a: IndexEntry, b: IndexEntry): number => b.at - a.at || b.key - a.key

/** Keeps an index of one game's results, and brings it up to date a step at a time. */
export function createIndexer(game: string, statistics: Statistics): Indexer {
  const recordSchema = v.object({
    game: v.literal(game),
    version: v.pipe(v.number(), v.maxValue(statistics.version)),
    at: v.number(),
    data: v.unknown(),
  })
  let index = emptyIndex()
  let gaps: Gap[] = []
  let unsaved = 0

  function toEntries(key: number, raw: unknown): IndexEntry[] {
    if (!v.is(recordSchema, raw)) return []
    const label = statistics.label?.(raw.data)
    return label === undefined ? [] : [{ key, at: raw.at, label }]
  }

  function startAgain(): void {
    index = emptyIndex()
    gaps = []
  }

  /** Notes the keys that have been added since the last look. */
  async function findGaps(database: IDBPDatabase<Schema>): Promise<void> {
    const last = (await database.transaction('results').store.openKeyCursor(null, 'prev'))?.key ?? 0
    // An earlier visit, an import or another tab may have done the work already.
    if (gaps.length === 0 && last - index.upTo > WORTH_SAVING) {
      const stored = await loadIndex(indexKey(game, statistics))
      if (stored.upTo > index.upTo && stored.upTo <= last) index = stored
    }
    // A reset, in any tab and by any release, takes every result. So one lookup tells whether there has been one.
    const oldest = index.entries.at(-1)
    if (oldest && (await database.getKey('results', oldest.key)) === undefined) startAgain()

    const first = await database.getKey('results', IDBKeyRange.lowerBound(index.upTo, true))
    if (first === undefined || first > last) return
    gaps.push({ after: first - 1, upTo: last })
    index.upTo = last
  }

  async function readStep(database: IDBPDatabase<Schema>, gap: Gap): Promise<void> {
    const results = database.transaction('results').store
    const after = Math.max(gap.after, gap.upTo - STEP)
    const range = IDBKeyRange.bound(after, gap.upTo, true)
    const [keys, records] = await Promise.all([results.getAllKeys(range), results.getAll(range)])
    const found = keys.flatMap((key, position) => toEntries(key, records[position]))
    index.entries = index.entries.concat(found).sort(newestFirst)
    unsaved += gap.upTo - after
    gap.upTo = after
    if (after === gap.after) gaps.pop()
  }

  return {
    async advance() {
      const database = connection()
      if (!database) return { entries: [], isComplete: true }
      await findGaps(database)
      const gap = gaps.at(-1)
      if (gap) await readStep(database, gap)

      const isComplete = gaps.length === 0
      if (isComplete && unsaved >= WORTH_SAVING) {
        unsaved = 0
        void saveIndex(indexKey(game, statistics), index)
      }
      return { entries: index.entries, isComplete }
    },
    forget(keys) {
      index.entries = index.entries.filter(({ key }) => !keys.has(key))
      unsaved = WORTH_SAVING
    },
  }
}

/** Indexes all of a game's results now, so that its list is whole and in order as soon as it opens. */
export async function buildIndex(game: string, statistics: Statistics): Promise<void> {
  if (!statistics.label) return
  const indexer = createIndexer(game, statistics)
  try {
    for (let isComplete = false; !isComplete;) ({ isComplete } = await indexer.advance())
  } catch {
    // The list builds the index itself if it finds none, and reports a failure then.
  }
}
