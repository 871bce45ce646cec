import { eventName } from '../chart/names.ts'
import { isCrash, isEmpty } from '../explain/explain.ts'
import type { Moment, Track } from '../recorder/track.ts'

/** A moment in the timeline. What is read on every refresh is copied here, because there may be 50,000. */
export interface Entry {
  track: Track
  moment: Moment
  order: number
  /** The event's type, or the short name of one of XState's own. */
  type: string
  /** Entries of one kind may be folded together. A crash has no kind, and is never folded. */
  kind?: string
  droppedBefore: number
  isKept: boolean
}

function toEntry(track: Track, moment: Moment): Entry {
  const type = eventName(moment.event.type)
  const { steps, explanation } = moment
  // One event that did nothing stands out from a flood of its type that did something.
  const isIdle =
    steps.length > 0
      ? steps.every(({ transitions }) => transitions.every(isEmpty))
      : explanation?.refusal !== undefined
  const kind = isCrash(moment) ? undefined : isIdle ? `${type} idle` : type
  return { track, moment, order: moment.order, type, kind, droppedBefore: 0, isKept: true }
}

/** Returns a function that merges the logs of actors, oldest first. It reads only those that have changed since its last call. */
export function createMerger(): (tracks: readonly Track[]) => readonly Entry[] {
  const known = new Map<Track, Entry[]>()
  let merged: readonly Entry[] = []

  function reread(track: Track, old: Entry[], fresh: Entry[]): Entry[] {
    const byMoment = new Map(old.map((entry) => [entry.moment, entry]))
    for (const entry of old) entry.isKept = false
    return track.log.map((moment) => {
      const entry = byMoment.get(moment) ?? toEntry(track, moment)
      if (!byMoment.has(moment)) fresh.push(entry)
      entry.isKept = true
      entry.droppedBefore = moment.droppedBefore ?? 0
      return entry
    })
  }

  return (tracks) => {
    const fresh: Entry[] = []
    for (const track of tracks) {
      const old = known.get(track)
      if (!old || old.at(-1)?.moment !== track.log.at(-1)) known.set(track, reread(track, old ?? [], fresh))
    }
    const hasLostActors = known.size > tracks.length
    if (hasLostActors) {
      const listed = new Set(tracks)
      for (const [track, entries] of known) {
        if (listed.has(track)) continue
        for (const entry of entries) entry.isKept = false
        known.delete(track)
      }
    }
    if (fresh.length === 0 && !hasLostActors) return merged

    // An event may be logged after others that were sent later, so the end of the list is sorted again.
    const kept = merged.filter(({ isKept }) => isKept)
    const earliest = fresh.reduce((least, { order }) => Math.min(least, order), Infinity)
    const end = kept.splice(kept.findLastIndex(({ order }) => order < earliest) + 1)
    for (const entry of [...end, ...fresh].sort((a, b) => a.order - b.order)) kept.push(entry)
    return (merged = kept)
  }
}
