import type { StateValue } from 'xstate'

/** The dotted path of every active state, parents first. */
export function activePaths(value: StateValue, prefix = ''): string[] {
  if (typeof value === 'string') return [prefix + value]
  return Object.entries(value).flatMap(([key, child]) => [
    prefix + key,
    ...activePaths(child ?? {}, `${prefix}${key}.`),
  ])
}
