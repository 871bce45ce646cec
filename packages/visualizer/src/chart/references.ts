/** The name in `setup()` that a chart refers to, either as a string or as `{ type, params }`. */
export function setupName(reference: unknown): string | undefined {
  if (typeof reference === 'string') return reference
  if (typeof reference === 'object' && reference !== null && 'type' in reference)
    return String(reference.type)
  return undefined
}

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

/** XState's built-in actions are functions that only carry their arguments. A bundler renames them, but keeps `type`. */
export function builtInName(action: unknown): string | undefined {
  const type: unknown = typeof action === 'function' && 'resolve' in action && Reflect.get(action, 'type')
  // Older releases have other prefixes than `xstate.` for some.
  return typeof type === 'string' ? type.slice(type.indexOf('.') + 1) : undefined
}

export type LogicKind = 'machine' | 'promise' | 'callback' | 'transition' | 'observable' | 'custom'

/** XState does not label its kinds of logic. These words in their code survive a minifier. */
export function kindOfLogic(logic: unknown): LogicKind {
  if (typeof logic !== 'object' || logic === null) return 'custom'
  const { root, start, config } = logic as { root?: { machine?: unknown }; start?: unknown; config?: unknown }
  if (root?.machine) return 'machine'
  const code = String(start)
  if (code.includes('Promise.resolve')) return 'promise'
  if (code.includes('sendBack')) return 'callback'
  if (code.includes('_subscription')) return 'observable'
  return typeof config === 'function' && !start ? 'transition' : 'custom'
}

/** Whether JSON can hold a value without changing it. */
export function isData(value: unknown, parents: unknown[] = []): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'function' && typeof value !== 'bigint'
  const isPlain = [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value) as object)
  if (!isPlain || parents.includes(value)) return false
  return Object.values(value).every((inner) => isData(inner, [...parents, value]))
}
