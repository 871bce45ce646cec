import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Actors } from '../actors/useActors.ts'
import type { Past } from '../host.ts'
import { describeEvent } from '../log/eventText.ts'
import { findMoment, type Moment } from '../log/recorder.ts'

export interface History {
  /** The log of the actor that is shown, oldest first. */
  log: ComputedRef<Moment[]>
  /** The moment of that log which is shown. In the present it is the last. */
  moment: ComputedRef<Moment | undefined>
  /** Shows a moment. The last one, or none, means the present. */
  visit: (moment?: Moment) => void
}

/** Moves through the logs. All actors share one point in time, so another can be chosen while in the past. */
export function useHistory({ shown, readLog }: Actors, past: Ref<Past | undefined>): History {
  const actor = computed(() => shown.value?.actor)
  const log = computed(() => (actor.value ? readLog(actor.value) : []))
  const visited = shallowRef(0)

  const moment = computed(() =>
    past.value ? (findMoment(log.value, visited.value) ?? log.value[0]) : log.value.at(-1),
  )

  function visit(wanted?: Moment): void {
    if (!wanted || wanted === log.value.at(-1)) return void (past.value = undefined)
    visited.value = wanted.number
    past.value = {
      event: describeEvent(wanted, shown.value?.guide ?? {}),
      snapshotOf: (of) => findMoment(readLog(of), wanted.number)?.after,
    }
  }

  return { log, moment, visit }
}
