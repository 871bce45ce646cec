import type { AnyStateNode, AnyTransitionDefinition } from 'xstate'
import { invokeNames, resolveDelay } from './calls.ts'
import { delayName } from './names.ts'

/** What sets a transition off. */
export interface Trigger {
  /** The event as the machine spells it. It may be a wildcard, and is empty for `always`. */
  event: string
  /** The event as people read it: its name, `always`, `after 1.5 s`, `done`, `done: prices` or `error: prices`. */
  trigger: string
  /** Which of XState's own events this is, if any. `done` is the `onDone` of the source state itself. */
  cause?: 'after' | 'done' | 'actorDone' | 'actorError' | 'actorSnapshot' | 'route'
  /** For `after`: milliseconds, or the name of a delay that a function works out. */
  delay?: number | string
  /** For an actor's event: its index among the source state's invokes, if it is one of them. */
  invoke?: number
}

const ACTOR_EVENTS = [
  ['xstate.done.actor.', 'done', 'actorDone'],
  ['xstate.error.actor.', 'error', 'actorError'],
  ['xstate.snapshot.', 'snapshot', 'actorSnapshot'],
] as const

/** An event of the author's that is named like one of these labels is written in quotes. */
const KEYWORD = /^(always|done|route)$|^after \d|^(done|error|snapshot): /

function readActorEvent(event: string, source: AnyStateNode): Trigger | undefined {
  const [prefix, word, cause] = ACTOR_EVENTS.find(([start]) => event.startsWith(start)) ?? []
  if (!prefix) return undefined
  const actorId = event.slice(prefix.length)
  const index = source.invoke.findIndex(({ id }) => id === actorId)
  const trigger = `${word}: ${invokeNames(source)[index] ?? actorId}`
  return { event, trigger, cause, invoke: index < 0 ? undefined : index }
}

export function readTrigger(definition: AnyTransitionDefinition): Trigger {
  const { source } = definition
  const event = String(definition.eventType)
  if (event.startsWith('xstate.after.') && 'delay' in definition) {
    const delay = resolveDelay(source.machine, definition.delay)
    return { event, trigger: `after ${delayName(delay)}`, cause: 'after', delay }
  }
  if (event === '') return { event, trigger: 'always' }
  if (event === `xstate.done.state.${source.id}`) return { event, trigger: 'done', cause: 'done' }
  if (event === 'xstate.route') return { event, trigger: 'route', cause: 'route' }
  return readActorEvent(event, source) ?? { event, trigger: KEYWORD.test(event) ? `'${event}'` : event }
}
