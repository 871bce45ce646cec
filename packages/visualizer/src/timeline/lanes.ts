import type { Identity, Track } from '../recorder/track.ts'
import type { Entry } from './entries.ts'
import { isEntry, type Row } from './rows.ts'

/** A lifeline of the sequence diagram, which runs from one row to another. The one for the outside has no actor. */
export interface Lane {
  key: string
  actor?: Identity
  first: number
  last: number
}

export const OUTSIDE = 'outside'

/** The key of the lane that an event comes from. Nobody is seen to start a root actor, or to stop any. */
export const originOf = ({ moment: { sender, event } }: Entry): string | undefined =>
  sender?.key ?? (/^xstate\.(init|stop)$/.test(event.type) ? undefined : OUTSIDE)

function lifeline(rows: readonly Row[], actor: Identity, track?: Track): Lane {
  const takesPart = (row: Row): boolean =>
    isEntry(row) && (originOf(row) === actor.key || (row.track.key === actor.key && !row.moment.before))
  const start = track?.log.find(({ before }) => !before)?.order ?? 0
  const hasEnded = track?.snapshot.status !== 'active'
  const end = hasEnded
    ? (track?.log.findLast(({ before }) => (before?.status ?? 'active') === 'active')?.order ?? 0)
    : Infinity
  return {
    key: actor.key,
    actor,
    first: rows.findIndex((row) => row.order >= start || takesPart(row)),
    last: rows.findLastIndex((row) => row.order <= end || takesPart(row)),
  }
}

/** A lane for each actor that takes part in these rows, in the order in which they were made. */
export function findLanes(rows: readonly Row[], tracks: readonly Track[]): Lane[] {
  const entries = rows.filter(isEntry)
  const actors = new Map<string, Identity>()
  for (const { track, moment } of entries)
    for (const actor of [track, moment.sender ?? track]) actors.set(actor.key, actor)
  const trackOf = new Map(
    [...tracks, ...entries.map(({ track }) => track)].map((track) => [track.key, track]),
  )
  const lanes = [...actors.values()]
    .sort((a, b) => Number(a.key) - Number(b.key))
    .map((actor) => lifeline(rows, actor, trackOf.get(actor.key)))
  const hasOutside = entries.some((entry) => originOf(entry) === OUTSIDE)
  return hasOutside ? [{ key: OUTSIDE, first: 0, last: rows.length - 1 }, ...lanes] : lanes
}
