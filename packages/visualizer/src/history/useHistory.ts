import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Actors } from '../actors/useActors.ts'
import type { Past } from '../host.ts'
import { describeEvent } from '../log/eventText.ts'
import { findMoment, type Moment, type Track } from '../recorder/track.ts'

export interface History {
  /** The log of the actor that is shown, oldest first. */
  log: ComputedRef<Moment[]>
  /** The moment of that log which is shown. In the present it is the last. */
  moment: ComputedRef<Moment | undefined>
  /** Whether the log has nothing from the time that is visited, so that the nearest moment stands in. */
  isStandIn: ComputedRef<boolean>
  /** Shows a moment of the actor that is shown. None means the present, and so does its last unless `isPast`. */
  visit: (moment?: Moment, isPast?: boolean) => void
}

/** Moves through the logs. All actors share one point in time, so another can be chosen while in the past. */
export function useHistory({ nodes, shown, readLog }: Actors, past: Ref<Past | undefined>): History {
  const track = computed(() => shown.value?.track)
  const visited = shallowRef<{ track: Track; moment: Moment }>()

  /** A flood of events must not take the moment away while a person is reading it. */
  function logWithVisited(of: Track): Moment[] {
    const log = readLog(of)
    const held = past.value && visited.value?.track === of ? visited.value.moment : undefined
    return !held || log.includes(held) ? log : [...log, held].sort((a, b) => a.number - b.number)
  }

  const log = computed(() => (track.value ? logWithVisited(track.value) : []))
  const exact = computed(() => (past.value ? findMoment(log.value, past.value.number) : log.value.at(-1)))
  const moment = computed(
    () => exact.value ?? log.value.find(({ number }) => number > (past.value?.number ?? 0)),
  )

  function visit(wanted?: Moment, isPast = wanted !== log.value.at(-1)): void {
    if (!wanted || !shown.value || !isPast) return void (past.value = undefined)
    visited.value = { track: shown.value.track, moment: wanted }
    past.value = {
      number: wanted.number,
      event: describeEvent(wanted, shown.value.guide),
      isRebuilt: wanted.isRebuilt ?? false,
      snapshotOf(actor) {
        const of = nodes.value.find((node) => node.track.actor === actor)?.track
        return of && findMoment(logWithVisited(of), wanted.number)?.after
      },
    }
  }

  return { log, moment, isStandIn: computed(() => !exact.value), visit }
}
