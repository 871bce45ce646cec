import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import {
  listStates,
  readChart,
  statePath,
  transitionDefinitions,
  type ChartCall,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'
import type { Moment, Step } from './recorder.ts'
import { crosses, initialStates, listTried } from './selection.ts'

export interface Verdict {
  transition: ChartTransition
  guard: ChartCall
  isTrue: boolean
}

/** Why an event does nothing. */
export type Refusal =
  | { code: 'guardsFalse'; verdicts: Verdict[] }
  | { code: 'notTaken' }
  | { code: 'ignored'; state: string }
  | { code: 'stopped' }

export interface Explanation {
  /** Every guard that was tried, in order. */
  verdicts: Verdict[]
  taken: ChartTransition[]
  actions: ChartCall[]
  refusal?: Refusal
}

const activeStates = (snapshot: AnyMachineSnapshot): AnyStateNode[] => snapshot._nodes
const inOrder = (states: readonly AnyStateNode[]): AnyStateNode[] =>
  [...states].sort((a, b) => a.order - b.order)

function chartState(node: AnyStateNode): ChartState {
  const path = statePath(node)
  const chart = readChart(node.machine as AnyStateMachine)
  return listStates(chart).find((state) => state.path === path) ?? chart
}

const chartTransitions = (definitions: readonly AnyTransitionDefinition[]): ChartTransition[] =>
  definitions.flatMap((definition) => {
    const index = transitionDefinitions(definition.source).indexOf(definition)
    return chartState(definition.source).transitions[index] ?? []
  })

function findVerdicts(active: AnyStateNode[], type: string, taken: Step['transitions']): Verdict[] {
  const passes = (definition: AnyTransitionDefinition): boolean =>
    !definition.guard || taken.includes(definition)
  return listTried(active, type, passes).flatMap((definition) =>
    chartTransitions([definition]).flatMap((transition) =>
      transition.guard ? { transition, guard: transition.guard, isTrue: passes(definition) } : [],
    ),
  )
}

/** Says why a snapshot does not take an event, which the caller knows it does not. */
export function explainRefusal(snapshot: AnyMachineSnapshot, type: string): Refusal {
  if (snapshot.status !== 'active') return { code: 'stopped' }
  const verdicts = findVerdicts(activeStates(snapshot), type, [])
  if (verdicts.length > 0) return { code: 'guardsFalse', verdicts }
  const [empty] = listTried(activeStates(snapshot), type, () => true)
  return empty ? { code: 'ignored', state: empty.source.key } : { code: 'notTaken' }
}

/** Exit actions run from the inside out, then the transitions' own, and then entry actions from the outside in. */
function findActions(before: AnyStateNode[], { transitions, snapshot }: Step): ChartCall[] {
  const crossed = (states: AnyStateNode[]): ChartState[] =>
    inOrder(states)
      .filter((state) => transitions.some((transition) => crosses(transition, state)))
      .map(chartState)
  const finished = snapshot.status === 'done' ? inOrder(activeStates(snapshot)).map(chartState) : []
  const exits = (states: ChartState[]): ChartCall[] => states.reverse().flatMap(({ exit }) => exit)
  return [
    ...exits(crossed(before)),
    ...chartTransitions(transitions).flatMap(({ actions }) => actions),
    ...crossed(activeStates(snapshot)).flatMap(({ entry }) => entry),
    ...exits(finished),
  ]
}

const isAlways = ({ transitions }: Step): boolean => transitions[0]?.eventType === ''

const didNothing = ({ transitions }: Step): boolean =>
  transitions.every(({ target, actions }) => !target && actions.length === 0)

function explain({ event, before, after, steps }: Moment): Explanation {
  const verdicts: Verdict[] = []
  let active = before ? activeStates(before) : initialStates((after.machine as AnyStateMachine).root)
  const actions = before ? [] : active.flatMap((state) => chartState(state).entry)

  for (const [index, step] of steps.entries()) {
    // `always` is tried before each raised event, but not before the event that arrived.
    if (index > 0 || !before) verdicts.push(...findVerdicts(active, '', step.transitions))
    if (!isAlways(step)) verdicts.push(...findVerdicts(active, step.event.type, step.transitions))
    actions.push(...findActions(active, step))
    active = activeStates(step.snapshot)
  }
  if (after.status === 'active') verdicts.push(...findVerdicts(active, '', []))

  // XState also tells a machine about itself, such as that a child has finished, and ignoring that is no refusal.
  const isRefused = before && !event.type.startsWith('xstate.') && steps.every(didNothing)
  return {
    verdicts,
    actions,
    taken: isRefused ? [] : chartTransitions(steps.flatMap(({ transitions }) => transitions)),
    refusal: isRefused ? explainRefusal(before, event.type) : undefined,
  }
}

const explanations = new WeakMap<Moment, Explanation>()

/** Works out what a machine did with an event, from the transitions that it took and the order of its chart. */
export function explainMoment(moment: Moment): Explanation {
  const explanation = explanations.get(moment) ?? explain(moment)
  explanations.set(moment, explanation)
  return explanation
}

/** The paths of the active states, parents first. The root is always active, and is left out. */
export const activePaths = (snapshot: AnyMachineSnapshot): string[] =>
  inOrder(activeStates(snapshot))
    .filter(({ parent }) => parent)
    .map(statePath)

/** The names of the innermost active states, leaving out those that were active in an earlier snapshot. */
export function innermostStates(snapshot: AnyMachineSnapshot, earlier?: AnyMachineSnapshot): string[] {
  const old = earlier ? activeStates(earlier) : []
  return inOrder(activeStates(snapshot))
    .filter((state) => state.parent && Object.keys(state.states).length === 0 && !old.includes(state))
    .map(({ key }) => key)
}
