import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import {
  readActions,
  readGuard,
  readInvokes,
  type ChartAction,
  type ChartCall,
  type ChartInvoke,
} from './calls.ts'
import { guardName } from './names.ts'
import { readTrigger, type Trigger } from './triggers.ts'

export { withoutTimers, type ChartAction, type ChartCall, type ChartInvoke } from './calls.ts'

/** One that has no guard, no target and no action forbids its event: no state around it is asked. */
export interface ChartTransition extends Trigger {
  id: string
  /** States are named by dotted paths, and the root's is empty. */
  source: string
  /** This is empty if the transition changes no state. */
  targets: string[]
  description?: string
  guard?: ChartCall
  actions: ChartAction[]
  reenter?: boolean
  /** Its place, from 1, among its state's transitions for the same event. One guard and its `else` need no numbers. */
  order?: number
  /** Whether it is the first with no guard, after others for the same event that have one. */
  isElse?: boolean
}

/** A machine as plain data, which can be sent to a worker or to another process. */
export interface ChartState {
  path: string
  name: string
  /** XState's id, with which the state's `xstate.done.state.` event ends. */
  stateId?: string
  type: AnyStateNode['type']
  history?: 'shallow' | 'deep'
  /** The paths of the states that a history state leads to while it remembers nothing, if it names any. */
  historyDefault?: string[]
  tags?: string[]
  description?: string
  initial?: string
  /** The actions on the way to the initial state. */
  initialActions: ChartAction[]
  entry: ChartAction[]
  exit: ChartAction[]
  invokes: ChartInvoke[]
  transitions: ChartTransition[]
  children: ChartState[]
  /** How many states inside this one `focusChart` has left out. Those inside a child that is shown count there. */
  omitted?: number
}

/** Something in a chart that can be clicked. A state's id is its path. */
export interface ChartPart {
  kind: 'state' | 'transition' | 'guard' | 'action' | 'actor'
  id: string
}

/** The code behind a part of a chart. */
export interface Source {
  /** What the comment above the code says. */
  description?: string
  /** Code that was read from a running machine has no file or line. */
  file?: string
  line?: number
  code: string
  /** The rules that a `statechart-ignore` comment silences here. */
  ignores?: string[]
  /** Where an actor is invoked, which may be far from its code. */
  use?: Pick<Source, 'file' | 'line' | 'ignores'>
}

export type FindSource = (part: ChartPart) => Source | undefined

/** A dot in a key is escaped as XState escapes it, and an empty key is written as `""`, so that no two paths are alike. */
export const dottedPath = (keys: string[]): string =>
  keys.map((key) => key.replace(/[\\.]|^""$/g, '\\$&') || '""').join('.')

export const statePath = (node: AnyStateNode): string => dottedPath(node.path)

/** A state's transitions, in the order of `ChartState.transitions`. XState's `toDirectedGraph` leaves out `always`. */
export const transitionDefinitions = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...(node.always ?? []), ...[...node.transitions.values()].flat()] as AnyTransitionDefinition[]

/** XState guards a route with a function of its own, which compares the event's `to` with the state's id. */
function readRouteGuard(target: AnyStateNode, id: string): ChartCall {
  const { guard } = (target.config as { route?: { guard?: unknown } }).route ?? {}
  return { id, name: guard ? `and(to #${target.id}, ${guardName(guard)})` : `to #${target.id}` }
}

function readTransition(definition: AnyTransitionDefinition, index: number): ChartTransition {
  const source = statePath(definition.source)
  const id = `${source}#${index}`
  const trigger = readTrigger(definition)
  const route = trigger.cause === 'route' ? definition.target?.[0] : undefined
  const guard = definition.guard ? readGuard(definition.guard, `${id}/guard`) : undefined
  return {
    id,
    source,
    targets: definition.target?.map(statePath) ?? [],
    ...trigger,
    description: definition.description,
    guard: route ? readRouteGuard(route, `${id}/guard`) : guard,
    actions: readActions(definition.source.machine, definition.actions, id),
    reenter: definition.reenter || undefined,
  }
}

function withOrder(transition: ChartTransition, _index: number, all: ChartTransition[]): ChartTransition {
  const rivals = all.filter(({ event }) => event === transition.event)
  // Each route has an id of its own, so their order makes no difference.
  if (rivals.length === 1 || transition.cause === 'route') return transition
  const place = rivals.indexOf(transition)
  const firstUnguarded = rivals.findIndex(({ guard }) => !guard)
  return {
    ...transition,
    order: rivals.length === 2 && firstUnguarded === 1 ? undefined : place + 1,
    isElse: (place > 0 && place === firstUnguarded) || undefined,
  }
}

/** XState keeps a history state's default as it was written, and only looks it up when it is needed. */
function readHistoryDefault({ type, config, parent, machine }: AnyStateNode): string[] | undefined {
  const { target } = config as { target?: string | string[] }
  if (type !== 'history' || !target || !parent) return undefined
  return [target].flat().map((written) => {
    try {
      const id = written.startsWith('#') ? written : `#${parent.id.replace(/[\\.]/g, '\\$&')}.${written}`
      return statePath(machine.getStateNodeById(id))
    } catch {
      return parent.parent ? `${statePath(parent)}.${written}` : written
    }
  })
}

function readState(node: AnyStateNode): ChartState {
  const path = statePath(node)
  const children = Object.values(node.states).map(readState)
  const initial = node.type === 'compound' ? node.initial.target[0] : undefined
  return {
    path,
    name: node.key,
    stateId: node.id,
    type: node.type,
    history: node.type === 'history' ? node.history || 'shallow' : undefined,
    historyDefault: readHistoryDefault(node),
    tags: node.tags.length > 0 ? node.tags.map(String) : undefined,
    description: node.description,
    initial: initial && statePath(initial),
    initialActions: initial ? readActions(node.machine, node.initial.actions, `${path}#initial`) : [],
    entry: readActions(node.machine, node.entry, `${path}#entry`),
    exit: readActions(node.machine, node.exit, `${path}#exit`),
    invokes: readInvokes(node, path),
    transitions: transitionDefinitions(node).map(readTransition).map(withOrder),
    children,
  }
}

const charts = new WeakMap<AnyStateMachine, ChartState>()

/** Reads a machine's states and transitions. The same machine always gives the same object. */
export function readChart(machine: AnyStateMachine): ChartState {
  const chart = charts.get(machine) ?? readState(machine.root)
  charts.set(machine, chart)
  return chart
}

/** Makes `readChart` give the chart that a machine was built from, whose labels name the original's code. */
export const adoptChart = (machine: AnyStateMachine, chart: ChartState): void =>
  void charts.set(machine, chart)

/** A state and all the states inside it, parents first. */
export const listStates = (state: ChartState): ChartState[] => [state, ...state.children.flatMap(listStates)]

/** The same for a machine's own nodes, in the same order. */
export const listNodes = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(listNodes),
]

export const listTransitions = (root: ChartState): ChartTransition[] =>
  listStates(root).flatMap((state) => state.transitions)

/** A transition's label without its guard and actions, such as `PLAY`, `2. GO (reenter)` or `always [else]`. */
export function triggerLabel(transition: ChartTransition): string {
  const { order, trigger, reenter, isElse, guard, targets, actions, event, cause } = transition
  const isForbidden = !guard && !isElse && targets.length + actions.length === 0 && event !== '' && !cause
  return [
    order && `${order}.`,
    trigger,
    reenter && '(reenter)',
    isForbidden && '(forbidden)',
    isElse && '[else]',
  ]
    .filter(Boolean)
    .join(' ')
}

/** Such as `PLAY [isLegal]`. */
export const transitionLabel = (transition: ChartTransition): string =>
  transition.guard ? `${triggerLabel(transition)} [${transition.guard.name}]` : triggerLabel(transition)

/** A transition's label with its actions. */
export function describeTransition(transition: ChartTransition): string {
  const actions = transition.actions.map(({ name }) => name).join(', ')
  return actions ? `${transitionLabel(transition)} / ${actions}` : transitionLabel(transition)
}

/** A line that is written inside a state: a keyword of XState's, and a name. */
export interface StateDetail {
  part: ChartPart
  keyword: string
  name: string
}

/** What a state says of itself, apart from its transitions. */
export function listDetails(state: ChartState): StateDetail[] {
  const ofCalls = (calls: ChartCall[], kind: ChartPart['kind'], keyword: string): StateDetail[] =>
    calls.map(({ id, name }) => ({ part: { kind, id }, keyword, name }))
  const ofNames = (names: string[] | undefined, keyword: string): StateDetail[] =>
    names ? [{ part: { kind: 'state', id: state.path }, keyword, name: names.join(', ') }] : []
  return [
    ...ofNames(state.tags, 'tags: '),
    ...ofNames(state.historyDefault, 'default: '),
    ...ofCalls(state.entry, 'action', 'entry / '),
    ...ofCalls(state.initialActions, 'action', 'initial / '),
    ...ofCalls(state.exit, 'action', 'exit / '),
    ...ofCalls(state.invokes, 'actor', 'invoke / '),
  ]
}
