import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import { actionName, actorName, guardName, triggerName } from './names.ts'

/** A guard, an action or an invoked actor, at the place in a chart where it is used. */
export interface ChartCall {
  id: string
  name: string
}

export interface ChartTransition {
  id: string
  /** States are named by dotted paths, and the root's is empty. */
  source: string
  /** This is empty if the transition changes no state. */
  targets: string[]
  /** The event as the machine spells it. It may be a wildcard, and is empty for `always`. */
  event: string
  /** The event as people read it: its name, `always`, `after 1.5 s`, `done` or `error`. */
  trigger: string
  description?: string
  guard?: ChartCall
  actions: ChartCall[]
}

/** A machine as plain data, which can be sent to a worker or to another process. */
export interface ChartState {
  path: string
  name: string
  type: AnyStateNode['type']
  history?: 'shallow' | 'deep'
  description?: string
  initial?: string
  /** The actions on the way to the initial state. */
  initialActions: ChartCall[]
  entry: ChartCall[]
  exit: ChartCall[]
  invokes: ChartCall[]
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
}

export type FindSource = (part: ChartPart) => Source | undefined

/** A dot in a key is escaped as XState escapes it, and an empty key is written as `""`, so that no two paths are alike. */
export const statePath = (node: AnyStateNode): string =>
  node.path.map((key) => key.replace(/[\\.]|^""$/g, '\\$&') || '""').join('.')

/** A state's transitions, in the order of `ChartState.transitions`. XState's `toDirectedGraph` leaves out `always`. */
export const transitionDefinitions = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...(node.always ?? []), ...[...node.transitions.values()].flat()] as AnyTransitionDefinition[]

/** XState starts and cancels the timer of an `after` with entry and exit actions that the author did not write. */
const isTimer = (action: unknown): boolean =>
  typeof action === 'function' &&
  (('id' in action && String(action.id).startsWith('xstate.after')) ||
    ('sendId' in action && String(action.sendId).startsWith('xstate.after')))

export const withoutTimers = (actions: readonly unknown[]): unknown[] =>
  actions.filter((action) => !isTimer(action))

const readActions = (actions: readonly unknown[], owner: string): ChartCall[] =>
  withoutTimers(actions).map((action, index) => ({ id: `${owner}/${index}`, name: actionName(action) }))

function readTransition(definition: AnyTransitionDefinition, index: number): ChartTransition {
  const source = statePath(definition.source)
  const id = `${source}#${index}`
  return {
    id,
    source,
    targets: definition.target?.map(statePath) ?? [],
    event: String(definition.eventType),
    trigger: triggerName(definition),
    description: definition.description,
    guard: definition.guard ? { id: `${id}/guard`, name: guardName(definition.guard) } : undefined,
    actions: readActions(definition.actions, id),
  }
}

function readState(node: AnyStateNode): ChartState {
  const path = statePath(node)
  const children = Object.values(node.states).map(readState)
  const initial = node.type === 'compound' ? node.initial.target[0] : undefined
  return {
    path,
    name: node.key,
    type: node.type,
    history: node.type === 'history' ? node.history || 'shallow' : undefined,
    description: node.description,
    initial: initial && statePath(initial),
    initialActions: initial ? readActions(node.initial.actions, `${path}#initial`) : [],
    entry: readActions(node.entry, `${path}#entry`),
    exit: readActions(node.exit, `${path}#exit`),
    invokes: node.invoke.map((invoke, index) => ({ id: `${path}#invoke/${index}`, name: actorName(invoke) })),
    transitions: transitionDefinitions(node).map(readTransition),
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

/** A state and all the states inside it, parents first. */
export const listStates = (state: ChartState): ChartState[] => [state, ...state.children.flatMap(listStates)]

/** The same for a machine's own nodes, in the same order. */
export const listNodes = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(listNodes),
]

export const listTransitions = (root: ChartState): ChartTransition[] =>
  listStates(root).flatMap((state) => state.transitions)

/** Such as `PLAY [isLegal]`. */
export const transitionLabel = ({ trigger, guard }: ChartTransition): string =>
  guard ? `${trigger} [${guard.name}]` : trigger
