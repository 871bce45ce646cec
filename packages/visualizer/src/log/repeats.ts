import type { Moment } from '../recorder/track.ts'

/** A moment that the log shows, and what lies between it and the next older one that it shows. */
export interface Row {
  moment: Moment
  /** Older moments of the same event, newest first. */
  folded: Moment[]
  /** How many are no longer kept. */
  dropped: number
}

/** A run of one event is shown up to this length, so that a flood hides neither the rest of the log nor slows the page. */
const LONGEST_RUN = 12

/** The rows of a log, newest first. A moment that `isWanted` is never folded away. */
export function foldRepeats(log: readonly Moment[], isWanted: (moment: Moment) => boolean): Row[] {
  const rows: Row[] = []
  let run = 0
  for (const moment of log.toReversed()) {
    let row = rows.at(-1)
    run = row?.moment.event.type === moment.event.type ? run + 1 : 1
    if (row && run > LONGEST_RUN && !isWanted(moment)) row.folded.push(moment)
    else rows.push((row = { moment, folded: [], dropped: 0 }))
    row.dropped += moment.droppedBefore ?? 0
  }
  return rows
}
