// XState reports the transitions that it chose, but not the guards that it tried or the actions that it ran, and its
// rules for those differ between releases. So the panel builds a double of the chart with the page's own XState, in which
// every guard and action is a stub that takes notes, and puts the double through the same step. None of the page's code runs.
import type {
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectionEvent,
} from 'xstate'
import {
  listNodes,
  listStates,
  readChart,
  transitionDefinitions,
  withoutTimers,
  type ChartCall,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'
import { setupName } from '../chart/references.ts'
import type { ActionRun } from './explanation.ts'

/** Where a machine is: all of a snapshot that decides what its next step does, apart from guards. */
export interface Position extends Pick<AnyMachineSnapshot, '_nodes' | 'historyValue'> {
  value: unknown
}

/** What the double did in one step. */
export interface Run {
  /** Each transition that was tried, in order, with whether it passed. */
  tried: [transition: AnyTransitionDefinition, passed: boolean][]
  /** The transitions that XState reported, and those among them that were not overruled by a conflict. */
  chosen: AnyTransitionDefinition[]
  taken: AnyTransitionDefinition[]
  actions: ActionRun[]
}

export type Passes = (transition: AnyTransitionDefinition) => boolean
type Config = Record<string, unknown>

export interface Double {
  /** The chart's form of one of the machine's transitions. */
  describe: (transition: AnyTransitionDefinition) => ChartTransition
  /** Enters the initial states, and stops before any `always`. */
  enter: () => { actions: ActionRun[]; position: Position }
  /** Takes one step for an event, or for `always` if the type is empty. */
  step: (from: Position, type: string, passes: Passes) => Run
}

const END_OF_STEP = new Error('The double stops after one step.')

const idOf = (node: AnyStateNode): string => `s${node.order}`

/** XState calls `resolve` on its built-in actions at once and in order, in every release. */
const stubAction = (note: () => void): unknown =>
  Object.assign(() => undefined, { resolve: (_scope: unknown, snapshot: unknown) => (note(), [snapshot]) })

function createDouble(machine: AnyStateMachine): Double {
  const nodes = listNodes(machine.root)
  const states = listStates(readChart(machine))
  const described = new Map<AnyTransitionDefinition, ChartTransition>()
  let run: Run
  let passes: Passes

  function stubActions(written: readonly unknown[], calls: ChartCall[]): unknown[] {
    return withoutTimers(written).map((action, index) => {
      const name = setupName(action)
      const isMissing = name !== undefined && !machine.implementations.actions[name]
      const call = calls[index] as ChartCall
      return stubAction(() => run.actions.push(isMissing ? { ...call, isMissing } : call))
    })
  }

  function copyTransition(original: AnyTransitionDefinition, transition: ChartTransition): Config {
    described.set(original, transition)
    function guard(): boolean {
      const passed = passes(original)
      run.tried.push([original, passed])
      return passed
    }
    return {
      original,
      guard,
      target: original.target?.map((target) => `#${idOf(target)}`),
      reenter: original.reenter,
      actions: [
        stubAction(() => run.taken.push(original)),
        ...stubActions(original.actions, transition.actions),
      ],
    }
  }

  /** A history state keeps its default as it was written. */
  const copyTarget = (target: string): string =>
    target.startsWith('#') ? `#${idOf(machine.getStateNodeById(target))}` : target

  function copyState(node: AnyStateNode): Config {
    const state = states[nodes.indexOf(node)] as ChartState
    const byEvent = new Map<string, Config[]>()
    for (const [index, original] of transitionDefinitions(node).entries()) {
      const transition = state.transitions[index] as ChartTransition
      byEvent.set(transition.event, [
        ...(byEvent.get(transition.event) ?? []),
        copyTransition(original, transition),
      ])
    }
    // A state can forbid an event with an empty list, which has no transition to copy.
    for (const type of node.transitions.keys()) byEvent.set(type, byEvent.get(type) ?? [])
    const { '': always, ...on } = Object.fromEntries(byEvent)
    const initial = node.type === 'compound' ? node.initial : undefined
    const { target } = node.config as { target?: string | string[] }
    return {
      id: idOf(node),
      type: node.type,
      history: node.history || undefined,
      target: target && [target].flat().map(copyTarget),
      initial: initial && {
        target: initial.target[0]?.key,
        actions: stubActions(initial.actions, state.initialActions),
      },
      entry: stubActions(node.entry, state.entry),
      exit: stubActions(node.exit, state.exit),
      always,
      on,
      states: Object.fromEntries(Object.entries(node.states).map(([key, child]) => [key, copyState(child)])),
    }
  }

  const double = new (machine.constructor as new (config: Config) => AnyStateMachine)(copyState(machine.root))
  const doubleNodes = listNodes(double.root)
  const toDouble = new Map(nodes.map((node, index) => [node.id, doubleNodes[index] as AnyStateNode]))
  const fromDouble = new Map(doubleNodes.map((node, index) => [node, nodes[index] as AnyStateNode]))
  const copyNodes = (list: readonly AnyStateNode[]): AnyStateNode[] =>
    list.flatMap(({ id }) => toDouble.get(id) ?? [])

  /** Starts a run, and gives what XState expects to know of the actor that a machine runs in. */
  function begin(answer: Passes, onStep?: (inspected: InspectionEvent) => void): never {
    run = { tried: [], chosen: [], taken: [], actions: [] }
    passes = answer
    return { self: {}, system: { _sendInspectionEvent: onStep ?? (() => undefined) } } as never
  }

  function enter(): ReturnType<Double['enter']> {
    const { value, _nodes } = double.getInitialSnapshot(begin(() => false)) as Position
    const position = {
      value,
      _nodes: _nodes.flatMap((node) => fromDouble.get(node) ?? []),
      historyValue: {},
    }
    return { actions: run.actions, position }
  }

  function step(from: Position, type: string, answer: Passes): Run {
    const history = Object.entries(from.historyValue ?? {}).map(([id, list]) => [
      toDouble.get(id)?.id,
      copyNodes(list),
    ])
    const snapshot = {
      ...from,
      status: 'active',
      machine: double,
      context: {},
      children: {},
      _nodes: copyNodes(from._nodes),
      historyValue: Object.fromEntries(history) as unknown,
    }
    const scope = begin(
      (transition) => !transition.guard || answer(transition),
      (inspected) => {
        if (inspected.type !== '@xstate.microstep') return
        run.chosen = inspected._transitions.map(
          (copy) => Reflect.get(copy, 'original') as AnyTransitionDefinition,
        )
        throw END_OF_STEP
      },
    )
    try {
      // For its own first event, XState goes straight to `always`.
      double.transition(snapshot as never, { type: type || 'xstate.init' }, scope)
    } catch (error) {
      if (error !== END_OF_STEP) throw error
    }
    return run
  }

  return { describe: (transition) => described.get(transition) as ChartTransition, enter, step }
}

const doubles = new WeakMap<AnyStateMachine, Double>()

export function doubleOf(machine: AnyStateMachine): Double {
  const double = doubles.get(machine) ?? createDouble(machine)
  doubles.set(machine, double)
  return double
}
