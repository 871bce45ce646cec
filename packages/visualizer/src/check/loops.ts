import type { ChartState, ChartTransition } from '../chart/model.ts'
import { nameState, type Finding } from './finding.ts'
import type { Tree } from './tree.ts'

/** An `always` transition, and the innermost state that it leads to, if that is certain. */
interface Step {
  transition: ChartTransition
  next?: ChartState
}

const alwaysOf = ({ transitions }: ChartState): ChartTransition[] =>
  transitions.filter(({ event }) => event === '')

function innermost(tree: Tree, state: ChartState | undefined): ChartState | undefined {
  if (state?.type === 'compound') return innermost(tree, tree.find([state.initial])[0])
  return state?.type === 'atomic' ? state : undefined
}

/** An `always` outside a state's own region may take the machine out of that region at any step. */
function canBeInterrupted(tree: Tree, state: ChartState): boolean {
  const region = tree.lineOf(state).find((each) => tree.parentOf(each)?.type === 'parallel')
  if (!region) return false
  return tree.states.some(
    (other) =>
      alwaysOf(other).some(({ targets }) => targets.length > 0) &&
      !tree.lineOf(other).includes(region) &&
      tree.canBeActiveTogether(state, other),
  )
}

function stepOf(tree: Tree, state: ChartState, transition: ChartTransition): Step {
  const { targets, actions, reenter, source } = transition
  if (targets.length > 1) return { transition }
  const next = targets.length === 0 ? state : innermost(tree, tree.find(targets)[0])
  // XState stops after a step that changes neither the state nor the context.
  const isReentered = targets.length > 0 && (reenter || source !== state.path)
  const run = isReentered ? [...state.exit, ...actions, ...state.entry] : actions
  const isIdle = next === state && !run.some(({ builtIn }) => builtIn === 'assign')
  return { transition, next: isIdle ? undefined : next }
}

/** The steps that a state may take, if it must take one of them. */
function forcedSteps(tree: Tree, state: ChartState): Step[] | undefined {
  const candidates = tree.lineOf(state).flatMap(alwaysOf)
  const last = candidates.findIndex(({ guard }) => !guard)
  if (last < 0 || canBeInterrupted(tree, state)) return undefined
  return candidates.slice(0, last + 1).map((transition) => stepOf(tree, state, transition))
}

/** The states that a trapped state's steps can lead to. */
function listAhead(trapped: Map<ChartState, Step[]>, start: ChartState): Set<ChartState> {
  const ahead = new Set([start])
  for (const state of ahead) for (const { next } of trapped.get(state) ?? []) if (next) ahead.add(next)
  return ahead
}

/** Finds the circles of `always` transitions that no answer of any guard leads out of. */
export function findLoops(tree: Tree, reachable: Set<ChartState>): Finding[] {
  const trapped = new Map<ChartState, Step[]>()
  for (const state of tree.states) {
    const steps = state.type === 'atomic' && reachable.has(state) && forcedSteps(tree, state)
    if (steps) trapped.set(state, steps)
  }
  for (let size = -1; size !== trapped.size;) {
    size = trapped.size
    for (const [state, steps] of trapped)
      if (steps.some(({ next }) => !next || !trapped.has(next))) trapped.delete(state)
  }

  const findings: Finding[] = []
  const seen = new Set<ChartState>()
  for (const start of trapped.keys()) {
    const walk: ChartState[] = []
    let state: ChartState | undefined = start
    for (; state && !seen.has(state); state = trapped.get(state)?.at(-1)?.next) {
      seen.add(state)
      walk.push(state)
    }
    const transition = state && walk.includes(state) && trapped.get(state)?.at(-1)?.transition
    if (!state || !transition) continue
    // A circle with a way out into another is not the one at fault.
    const entrance = state
    if (![...listAhead(trapped, entrance)].every((each) => listAhead(trapped, each).has(entrance))) continue
    const circle = [...walk.slice(walk.indexOf(state)), state].map(({ path }) => nameState(path))
    findings.push({
      rule: 'always-loop',
      part: { kind: 'transition', id: transition.id },
      state: transition.source,
      message: `The always transitions ${circle.join(' → ')} have no way out, so the machine hangs.`,
    })
  }
  return findings
}
