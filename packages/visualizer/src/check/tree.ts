import { listStates, type ChartState, type ChartTransition } from '../chart/model.ts'

/** Answers questions about where the states of one chart are. */
export class Tree {
  readonly root: ChartState
  /** Parents come first. */
  readonly states: ChartState[]
  readonly #byPath = new Map<string, ChartState>()
  readonly #parents = new Map<ChartState, ChartState>()

  constructor(root: ChartState) {
    this.root = root
    this.states = listStates(root)
    for (const state of this.states) {
      this.#byPath.set(state.path, state)
      for (const child of state.children) this.#parents.set(child, state)
    }
  }

  /** The states at those of the paths that exist. */
  find(paths: (string | undefined)[]): ChartState[] {
    return paths.flatMap((path) => (path === undefined ? [] : (this.#byPath.get(path) ?? [])))
  }

  parentOf(state: ChartState): ChartState | undefined {
    return this.#parents.get(state)
  }

  /** A state and those around it, from the inside out. */
  lineOf(state: ChartState | undefined): ChartState[] {
    return state ? [state, ...this.lineOf(this.parentOf(state))] : []
  }

  canBeActiveTogether(one: ChartState, other: ChartState): boolean {
    const line = this.lineOf(other)
    const shared = this.lineOf(one).find((state) => line.includes(state))
    return shared === one || shared === other || shared?.type === 'parallel'
  }
}

/** The transition with no guard that XState always takes before it comes to this one. */
export function findShadow(state: ChartState, transition: ChartTransition): ChartTransition | undefined {
  if (!transition.order) return undefined
  const first = state.transitions.find(
    (other) => other === transition || (other.event === transition.event && !other.guard),
  )
  return first === transition ? undefined : first
}

export const liveTransitions = (state: ChartState): ChartTransition[] =>
  state.transitions.filter((transition) => !findShadow(state, transition))
