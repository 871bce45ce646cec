import type { ChartState } from '../chart/model.ts'
import { liveTransitions, type Tree } from './tree.ts'

/**
 * Every state that might ever be active, supposing that any event can come and any guard can give either answer. It errs
 * only towards too many, so a state that is left out is certainly dead.
 */
export function findReachable(tree: Tree): Set<ChartState> {
  const reached = new Set<ChartState>()
  const enteredByDefault = new Set<ChartState>()

  function enterByDefault(state: ChartState): void {
    if (enteredByDefault.has(state)) return
    enteredByDefault.add(state)
    reached.add(state)
    const parent = tree.parentOf(state)
    if (state.type === 'history' && parent) {
      const defaults = tree.find(state.historyDefault ?? [])
      enter(defaults.length > 0 ? defaults : [parent])
      return
    }
    const initial = tree.find([state.initial])
    for (const child of initial.length > 0 ? initial : regionsOf(state)) enterByDefault(child)
  }

  function enter(targets: ChartState[]): void {
    const around = new Set(targets.flatMap((target) => tree.lineOf(tree.parentOf(target))))
    for (const state of around) {
      reached.add(state)
      if (state.type !== 'parallel') continue
      for (const region of regionsOf(state)) if (!around.has(region)) enterByDefault(region)
    }
    targets.forEach(enterByDefault)
  }

  /** A shallow history remembers a child, but not what was active inside it, so the child starts afresh. */
  function restoreHistories(): void {
    for (const state of reached)
      if (state.history === 'shallow')
        for (const child of tree.parentOf(state)?.children ?? [])
          if (reached.has(child)) enterByDefault(child)
  }

  enterByDefault(tree.root)
  for (let known = 0; known < reached.size; restoreHistories()) {
    // A set's iterator also visits what is added meanwhile.
    for (const state of reached) for (const { targets } of liveTransitions(state)) enter(tree.find(targets))
    known = reached.size
  }
  return reached
}

const regionsOf = ({ children }: ChartState): ChartState[] =>
  children.filter(({ type }) => type !== 'history')
