import { eventName } from '../chart/names.ts'
import { explainMoment } from '../explain/explain.ts'
import type { ActorGuide } from '../host.ts'
import type { Moment } from '../recorder/track.ts'
import { isClassInstance, payloadOf } from '../values/payload.ts'
import { isSecret, preview, readChildren, type Located } from '../values/values.ts'

const LONGEST_DETAIL = 16

const CHILD_EVENT = /^xstate\.(done|error|snapshot)\./

/** Everything in a moment's event but its type. */
export function readPayload({ event, after }: Moment, guide: ActorGuide): Located {
  return { path: 'event', value: payloadOf(event), topic: event.type, snapshot: after, guide }
}

/** An event in a few words: its name, and the first value of its payload if that is short, such as `PLAY 5`. */
export function describeEvent(moment: Moment, guide: ActorGuide): string {
  const { type } = moment.event
  if (type.startsWith('xstate.after'))
    return explainMoment(moment).taken.find(({ event }) => event === type)?.trigger ?? 'after'
  // A simulated actor is no sender, so only the chart can name it.
  if (CHILD_EVENT.test(type) && !moment.sender)
    return explainMoment(moment).taken.find(({ event }) => event === type)?.trigger ?? eventName(type)
  if (type.startsWith('xstate.'))
    return eventName(type) + (moment.sender && CHILD_EVENT.test(type) ? `: ${moment.sender.name}` : '')
  // The first field of a DOM event is `isTrusted`, which says nothing.
  if (isClassInstance(moment.event)) return type
  const [first] = readChildren(readPayload(moment, guide))?.values() ?? []
  const detail = first && !isSecret(first) && !readChildren(first) ? preview(first) : ''
  return detail && detail.length <= LONGEST_DETAIL ? `${type} ${detail}` : type
}
