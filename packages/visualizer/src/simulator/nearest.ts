import type { StateValue } from 'xstate'
import type { ChartState } from '../chart/model.ts'

/**
 * A state value with those of the paths that a chart still has. XState completes it with initial states, so a state
 * that is gone gives way to the initial state of its nearest parent.
 */
export function nearestValue(state: ChartState, paths: readonly string[]): StateValue {
  const kept = state.children.filter(({ path, type }) => type !== 'history' && paths.includes(path))
  const active = state.type === 'parallel' ? kept : kept.slice(0, 1)
  return Object.fromEntries(active.map((child) => [child.name, nearestValue(child, paths)]))
}
