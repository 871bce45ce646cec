import { computed, shallowRef, type ComputedRef } from 'vue'
import type { ActorGuide, Host } from '../host.ts'
import type { ActorSnapshot, Moment, Recording, Track } from '../recorder/track.ts'
import { useChanges } from './useChanges.ts'

/** An actor as the panel last looked at it. A track changes in place, so each look makes a new node. */
export interface ActorNode {
  track: Track
  title: string
  guide: ActorGuide
  snapshot: ActorSnapshot
}

export interface Actors {
  /** Every actor that is listed, in the order in which they started. */
  nodes: ComputedRef<ActorNode[]>
  /** The actor that the person chose, for as long as it is listed, and otherwise the page's main one. */
  shown: ComputedRef<ActorNode | undefined>
  choose: (track: Track) => void
  /** An actor's log, oldest first, with the moments that its guide rebuilt. Reading it is reactive. */
  readLog: (track: Track) => Moment[]
  /** Why nothing can be recorded, if so. */
  problem: ComputedRef<string | undefined>
}

/** Follows the actors of a recording as they start, change and end. */
export function useActors(recording: Recording, host: Host): Actors {
  const { snapshots, logs } = useChanges(recording)

  // A guide is computed, so that it follows anything reactive that the host words it with, such as the language.
  const guides = new WeakMap<Track, ComputedRef<ActorGuide>>()
  function readGuide(track: Track): ActorGuide {
    const guide =
      guides.get(track) ??
      computed(() => ({ mask: host.mask, ...(track.actor && host.guide?.(track.actor)) }))
    guides.set(track, guide)
    return guide.value
  }

  const nodes = computed(() =>
    [...snapshots.value.tracks].map((track): ActorNode => {
      const guide = readGuide(track)
      return { track, title: guide.title ?? track.name, guide, snapshot: track.snapshot }
    }),
  )

  const chosen = shallowRef<Track>()
  const shown = computed(() => {
    const main = host.mainActor?.()
    const roots = nodes.value.filter(({ track }) => !track.parent)
    return (
      nodes.value.find(({ track }) => track === chosen.value) ??
      nodes.value.find(({ track }) => main && track.actor === main) ??
      roots.findLast(({ snapshot }) => snapshot.status !== 'stopped') ??
      roots.at(-1) ??
      nodes.value[0]
    )
  })

  const expanded = new WeakMap<Moment, Moment[]>()
  function withMomentsBefore(moment: Moment, { momentsBefore }: ActorGuide): Moment[] {
    // Rebuilt moments are numbered with fractions, so that they fall just before the one that they led to.
    const moments = expanded.get(moment) ?? [
      ...(momentsBefore?.(moment) ?? []).map((each, index, { length }) => ({
        ...each,
        beganAfter: undefined,
        isRebuilt: true,
        number: moment.number - (length - index) / (length + 1),
      })),
      moment,
    ]
    expanded.set(moment, moments)
    return moments
  }

  function readLog(track: Track): Moment[] {
    const guide = readGuide(track)
    // Reading the ref makes the caller depend on it.
    void logs.value
    if (!guide.momentsBefore) return [...track.log]
    return track.log.flatMap((moment) => {
      const moments = withMomentsBefore(moment, guide)
      // A rebuilt game has a start of its own. The real one would put an opening screen between two of its moves.
      const isSecondStart = !moment.before && moments.length > 1 && track.log.length > 1
      return isSecondStart ? moments.slice(0, -1) : moments
    })
  }

  return {
    nodes,
    shown,
    choose: (track) => (chosen.value = track),
    readLog,
    problem: computed(() => logs.value.problem),
  }
}
