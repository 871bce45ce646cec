import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { t } from '../text/panel.ts'
import { listTransitions, readChart } from '../chart/model.ts'
import type { Sample, Samples } from '../host.ts'
import { explainRefusal } from '../log/explain.ts'
import { describeRefusal } from '../log/refusalText.ts'

export interface Offer {
  type: string
  /** A sample that cannot be sent now has a reason. */
  samples: (Sample & { reason?: string })[]
}

function findReason(snapshot: AnyMachineSnapshot, { event }: Sample): string | undefined {
  try {
    if (snapshot.status === 'active' && snapshot.can(event)) return undefined
    return describeRefusal(explainRefusal(snapshot, event.type))
  } catch {
    // A guard has tried to read a payload that the bare event does not have.
    return t('refusal.needsPayload')
  }
}

/** Every event that a chart names, in the chart's order, whether it would do something now or not. */
export function findOffers(snapshot: AnyMachineSnapshot, samples: Samples = {}): Offer[] {
  const types = listTransitions(readChart(snapshot.machine as AnyStateMachine)).map(({ event }) => event)
  return [...new Set(types)]
    .filter((type) => type !== '' && !type.startsWith('xstate.') && !type.endsWith('*'))
    .map((type) => {
      const read = Object.hasOwn(samples, type) ? samples[type] : undefined
      const all = read?.(snapshot) ?? [{ label: '', event: { type } }]
      return { type, samples: all.map((sample) => ({ ...sample, reason: findReason(snapshot, sample) })) }
    })
    .filter((offer) => offer.samples.length > 0)
}
