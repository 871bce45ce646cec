import * as v from 'valibot'
import type { Statistics } from '#machines/core/game.ts'
import { connection } from './database.ts'
import { summaryKey } from './summaries.ts'

/** Enough about one result to sort and filter it without reading it. */
export interface IndexEntry {
  key: number
  at: number
  label: string
}

/** One game's results, newest first, among those with keys up to `upTo`. It is only a cache. */
export interface ResultIndex {
  upTo: number
  entries: IndexEntry[]
}

export const indexKey = (game: string, statistics: Statistics): string =>
  `${summaryKey(game, statistics)}/index`

// A few long columns are read far more quickly than an object for each result.
const columnsSchema = v.object({
  upTo: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  labels: v.array(v.string()),
  keys: v.instance(Float64Array),
  times: v.instance(Float64Array),
  labelNumbers: v.instance(Uint32Array),
})

type Columns = v.InferOutput<typeof columnsSchema>

export const emptyIndex = (): ResultIndex => ({ upTo: 0, entries: [] })

function toColumns({ upTo, entries }: ResultIndex): Columns {
  const labels = [...new Set(entries.map(({ label }) => label))]
  const numbers = new Map(labels.map((label, number) => [label, number]))
  return {
    upTo,
    labels,
    keys: new Float64Array(entries.map(({ key }) => key)),
    times: new Float64Array(entries.map(({ at }) => at)),
    labelNumbers: new Uint32Array(entries.map(({ label }) => numbers.get(label) ?? 0)),
  }
}

/** A missing or damaged index reads as an empty one, which is then rebuilt from the results. */
function fromColumns(raw: unknown): ResultIndex {
  if (!v.is(columnsSchema, raw)) return emptyIndex()
  const entries: IndexEntry[] = []
  for (let row = 0; row < raw.keys.length; row++) {
    const key = raw.keys[row]
    const at = raw.times[row]
    const label = raw.labels[raw.labelNumbers[row] ?? -1]
    if (!key || at === undefined || label === undefined) return emptyIndex()
    entries.push({ key, at, label })
  }
  return { upTo: raw.upTo, entries }
}

export const loadIndex = async (key: string): Promise<ResultIndex> =>
  fromColumns(await connection()?.get('summaries', key))

export async function saveIndex(key: string, index: ResultIndex): Promise<void> {
  try {
    await connection()?.put('summaries', toColumns(index), key)
  } catch {
    // A full disk must not hide the results that are already stored.
  }
}
