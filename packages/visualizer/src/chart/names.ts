import type { AnyTransitionDefinition } from 'xstate'

/** The name in `setup()` that a chart refers to, either as a string or as `{ type, params }`. */
export function setupName(reference: unknown): string | undefined {
  if (typeof reference === 'string') return reference
  if (typeof reference === 'object' && reference !== null && 'type' in reference)
    return String(reference.type)
  return undefined
}

/** A function written in place takes the name of the key that holds it, which says nothing about it. */
const KEYS = ['', 'guard', 'actions', 'entry', 'exit']

const functionName = (inline: unknown): string | undefined =>
  typeof inline === 'function' && !KEYS.includes(inline.name) ? inline.name : undefined

/** XState's `and`, `or` and `not` keep the guards that they combine. A minifier renames them, so their answers tell them apart. */
export function readCombined(guard: unknown): { name: 'and' | 'or' | 'not'; guards: unknown[] } | undefined {
  if (typeof guard !== 'function' || !('guards' in guard) || !('check' in guard)) return undefined
  const guards = guard.guards as unknown[]
  const check = guard.check as (snapshot: object, args: object, combined: { guards: unknown[] }) => boolean
  const gives = (...answers: boolean[]): boolean =>
    check({ machine: {} }, {}, { guards: answers.map((answer) => () => answer) })
  if (!gives(true)) return { name: 'not', guards }
  return { name: gives(true, false) ? 'or' : 'and', guards }
}

function combinedName(guard: unknown): string | undefined {
  const combined = readCombined(guard)
  return combined && `${combined.name}(${combined.guards.map(guardName).join(', ')})`
}

const stateInName = (guard: unknown): string | undefined =>
  typeof guard === 'function' && 'stateValue' in guard
    ? `stateIn(${JSON.stringify(guard.stateValue)})`
    : undefined

export const INLINE_GUARD = 'inline guard'

export const guardName = (guard: unknown): string =>
  setupName(guard) ?? combinedName(guard) ?? stateInName(guard) ?? functionName(guard) ?? INLINE_GUARD

export const actionName = (action: unknown): string =>
  setupName(action) ?? functionName(action) ?? 'inline action'

export const actorName = ({ src, id }: { src: unknown; id: string }): string =>
  typeof src === 'string' && !src.startsWith('xstate.') ? src : id

/** XState's own events have long names, such as `xstate.done.actor.0.app.game.loading`, which this shortens. */
export function eventName(type: string): string {
  if (type === '') return 'always'
  return (
    /^xstate\.(?:promise\.|observable\.)?(after|done|error|init|snapshot|stop|resolve|reject|next|complete)/.exec(
      type,
    )?.[1] ?? type
  )
}

export function triggerName(definition: AnyTransitionDefinition): string {
  const { delay } = definition as { delay?: string | number }
  if (delay === undefined) return eventName(String(definition.eventType))
  const ms: unknown =
    typeof delay === 'number' ? delay : definition.source.machine.implementations.delays[delay]
  return `after ${typeof ms === 'number' ? `${ms / 1000} s` : delay}`
}
