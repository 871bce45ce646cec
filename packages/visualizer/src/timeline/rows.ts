import type { Entry } from './entries.ts'

/** What lies between two entries that are shown. */
export interface Gap {
  key: string
  /** The order of the newest entry that is folded, or else of the one that follows the gap. */
  order: number
  folded: number
  types: string[]
  /** How many events are no longer kept. */
  dropped: number
}

export type Row = Entry | Gap

export const isEntry = (row: Row): row is Entry => 'moment' in row

/** An entry is a repeat if its kind comes again within this many, so a flood folds together with what it sets off. */
const REACH = 6
/** A run of repeats is folded once it is this long. */
const LONG_RUN = 12

function gapFor(run: readonly Entry[], newest: Entry): Gap {
  const types: string[] = []
  let dropped = 0
  for (const { type, droppedBefore } of run) {
    if (!types.includes(type)) types.push(type)
    dropped += droppedBefore
  }
  return { key: `run ${run.at(-1)?.order}`, order: newest.order, folded: run.length, types, dropped }
}

/** The newest `limit` rows, oldest first, with runs folded. An entry that `isWanted` is never folded away. */
export function foldRuns(
  entries: readonly Entry[],
  limit: number,
  isWanted: (entry: Entry) => boolean,
): { rows: Row[]; hasOlder: boolean } {
  const rows: Row[] = []
  let run: Entry[] = []

  function show(entry: Entry): void {
    const { order, droppedBefore: dropped } = entry
    rows.push(entry)
    if (dropped > 0) rows.push({ key: `before ${order}`, order, folded: 0, types: [], dropped })
  }

  function endRun(): void {
    if (run[0] && run.length >= LONG_RUN) rows.push(gapFor(run, run[0]))
    else run.forEach(show)
    run = []
  }

  function isRepeat({ kind }: Entry, index: number): boolean {
    if (kind === undefined) return false
    for (let later = index + 1; later <= index + REACH; later++)
      if (entries[later]?.kind === kind) return true
    return false
  }

  let index = entries.length - 1
  for (; index >= 0 && rows.length < limit; index--) {
    const entry = entries[index] as Entry
    if (isRepeat(entry, index) && !isWanted(entry)) run.push(entry)
    else {
      endRun()
      show(entry)
    }
  }
  endRun()
  return { rows: rows.reverse(), hasOlder: index >= 0 }
}
