import { eventName } from '../chart/names.ts'
import type { ActorGuide } from '../host.ts'
import { isSecret, preview, readChildren, type Located } from '../values/values.ts'
import { explainMoment } from './explain.ts'
import type { Moment } from './recorder.ts'

const LONGEST_DETAIL = 16

/** Everything in a moment's event but its type. */
export function readPayload({ event, after }: Moment, guide: ActorGuide): Located {
  const fields = Object.entries(event).filter(([key, value]) => key !== 'type' && value !== undefined)
  return { path: 'event', value: Object.fromEntries(fields), snapshot: after, guide }
}

/** An event in a few words: its name, and the first value of its payload if that is short, such as `PLAY 5`. */
export function describeEvent(moment: Moment, guide: ActorGuide): string {
  const { type } = moment.event
  if (type.startsWith('xstate.'))
    return explainMoment(moment).taken.find(({ event }) => event === type)?.trigger ?? eventName(type)
  const [first] = readChildren(readPayload(moment, guide))?.values() ?? []
  const detail = first && !isSecret(first) && !readChildren(first) ? preview(first) : ''
  return detail && detail.length <= LONGEST_DETAIL ? `${type} ${detail}` : type
}
