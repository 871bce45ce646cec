import {
  and,
  createMachine,
  not,
  or,
  raise,
  stateIn,
  type AnyEventObject,
  type AnyStateMachine,
} from 'xstate'
import { adoptChart, type ChartAction, type ChartState, type ChartTransition } from '../chart/model.ts'
import { errorMessage } from '../errors.ts'
import { readCondition, type Condition, type Question } from './conditions.ts'

/** No transition takes this event, but XState tries the `always` transitions again after it. */
export const TRY_ALWAYS = 'always?'

/** XState gives up on an event that has set off this many steps. */
const MOST_STEPS = 500

type Config = Record<string, unknown>

export const isEndlessLoop = (error: unknown): boolean => errorMessage(error).startsWith('Infinite loop')

const doNothing = (): void => undefined

/** Stands in for an action that may raise an event which cannot be known without running it. */
export const mayRaise = (): void => undefined

/** Only a `raise` is kept, if its event is known and it has no delay, because the machine never rests before that event. */
const stubs = (actions: ChartAction[]): unknown[] =>
  actions.map(({ raises, builtIn }) => {
    if (raises) return raises.delay === undefined ? raise({ type: raises.event }) : doNothing
    return builtIn === 'raise' || builtIn === 'enqueueActions' ? mayRaise : doNothing
  })

interface Hooks {
  /** Stands in for the guards. */
  answer: (question: Question) => boolean
  /** Is called where XState would start a state's timers and actors. */
  onEntry: (state: ChartState) => void
}

/**
 * Builds a machine with a chart's states and transitions, and none of its code. It starts no timer and no actor, but
 * takes the events that they would send.
 */
export function buildMachine(chart: ChartState, { answer, onEntry }: Hooks): AnyStateMachine {
  const rootId = `#${(chart.stateId ?? chart.name).replace(/[\\.]/g, '\\$&')}`
  const toTargets = (paths: string[] = []): string[] | undefined =>
    paths.length > 0 ? paths.map((path) => (path ? `${rootId}.${path}` : rootId)) : undefined

  function buildGuard(condition: Condition): unknown {
    if (condition.kind === 'question') return () => answer(condition.question)
    if (condition.kind === 'stateIn') return stateIn(condition.value)
    const parts = condition.parts.map(buildGuard) as [never]
    return condition.kind === 'not' ? not(parts[0]) : { and, or }[condition.kind](parts)
  }

  function buildTransition(transition: ChartTransition, source: ChartState): Config {
    const { event, targets, actions, reenter } = transition
    const condition = readCondition(transition, source)
    const own = condition && buildGuard(condition)
    const isReal = ({ event: { type } }: { event: AnyEventObject }): boolean => type !== TRY_ALWAYS
    return {
      target: toTargets(targets),
      guard: event === '*' ? and([isReal, ...(own ? [own] : [])] as [never]) : own,
      actions: stubs(actions),
      reenter,
    }
  }

  function buildState(state: ChartState): Config {
    const byEvent = new Map<string, Config[]>()
    for (const transition of state.transitions)
      byEvent.set(transition.event, [
        ...(byEvent.get(transition.event) ?? []),
        buildTransition(transition, state),
      ])
    const { '': always, ...on } = Object.fromEntries(byEvent)
    const initial = state.children.find(({ path }) => path === state.initial)
    // The id is that of XState's own actions for starting timers, which the log leaves out.
    const start = Object.assign(() => onEntry(state), { id: 'xstate.after' })
    return {
      id: state.stateId,
      type: state.type,
      history: state.history,
      target: toTargets(state.historyDefault),
      initial: initial && { target: initial.name, actions: stubs(state.initialActions) },
      entry: [...stubs(state.entry), start],
      exit: stubs(state.exit),
      always,
      on,
      states: Object.fromEntries(state.children.map((child) => [child.name, buildState(child)])),
    }
  }

  const machine = createMachine({ ...buildState(chart), options: { maxIterations: MOST_STEPS } })
  adoptChart(machine, chart)
  return machine
}
