import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { TICK } from './recorder.ts'
import type { Sample, Samples } from './subject.ts'

export interface Offer {
  type: string
  samples: Sample[]
}

/** The events that would do something now, by type. */
export function findOffers(snapshot: AnyMachineSnapshot, samples: Samples): Offer[] {
  const { events } = snapshot.machine as { events: string[] }
  return events
    .filter((type) => !type.startsWith('xstate.') && type !== TICK)
    .map((type) => {
      const all = samples[type]?.(snapshot) ?? [{ label: '', event: { type } satisfies EventObject }]
      return { type, samples: all.filter(({ event }) => snapshot.can(event)) }
    })
    .filter((offer) => offer.samples.length > 0)
}
