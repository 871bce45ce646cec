import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'

export interface ChartTransition {
  id: string
  /** Dotted paths; the root's is empty. A transition that changes no state has no target. */
  source: string
  targets: string[]
  /** The event, or `always`, `after 1.5 s`, `done` or `error`. */
  trigger: string
  guard: string
  actions: string
  definition: AnyTransitionDefinition
}

export interface ChartState {
  path: string
  name: string
  type: AnyStateNode['type']
  description?: string
  initial?: string
  /** Entry and exit actions, and invoked actors. */
  notes: string[]
  transitions: ChartTransition[]
  children: ChartState[]
}

const dottedPath = (node: AnyStateNode): string => node.path.join('.')

/** The name that a guard, action or actor has in `setup()`. XState's own helpers have none worth showing. */
function setupName(thing: unknown): string {
  if (typeof thing === 'string') return thing
  const type = typeof thing === 'object' ? (thing as { type?: unknown } | null)?.type : undefined
  return typeof type === 'string' ? type : ''
}

const joinNames = (things: readonly unknown[]): string => things.map(setupName).filter(Boolean).join(', ')

export function eventName(type: string): string {
  if (type === '') return 'always'
  return /^xstate\.(after|done|error|init|snapshot)/.exec(type)?.[1] ?? type
}

function triggerName(machine: AnyStateMachine, definition: AnyTransitionDefinition): string {
  const { delay } = definition as { delay?: string | number }
  if (delay === undefined) return eventName(String(definition.eventType))
  const ms: unknown = typeof delay === 'number' ? delay : machine.implementations.delays[delay]
  return `after ${typeof ms === 'number' ? `${ms / 1000} s` : delay}`
}

/** Reads a machine's states and transitions. XState's own `toDirectedGraph` leaves out the eventless ones. */
export function readChart(machine: AnyStateMachine, node: AnyStateNode = machine.root): ChartState {
  const path = dottedPath(node)
  const definitions = [
    ...(node.always ?? []),
    ...[...node.transitions.values()].flat(),
  ] as AnyTransitionDefinition[]
  const notes = { entry: node.entry, exit: node.exit, invoke: node.invoke.map(({ src }) => src) }
  const initial = node.type === 'compound' ? node.initial.target[0] : undefined
  return {
    path,
    name: node.key,
    type: node.type,
    description: node.description,
    initial: initial && dottedPath(initial),
    notes: Object.entries(notes).flatMap(([kind, things]) =>
      joinNames(things) ? `${kind} / ${joinNames(things)}` : [],
    ),
    transitions: definitions.map((definition, index) => ({
      id: `${path}#${index}`,
      source: path,
      targets: definition.target?.map(dottedPath) ?? [],
      trigger: triggerName(machine, definition),
      guard: definition.guard ? setupName(definition.guard) || 'guard' : '',
      actions: joinNames(definition.actions),
      definition,
    })),
    children: Object.values(node.states).map((child) => readChart(machine, child)),
  }
}

export const listStates = (state: ChartState): ChartState[] => [state, ...state.children.flatMap(listStates)]

export const listTransitions = (root: ChartState): ChartTransition[] =>
  listStates(root).flatMap((state) => state.transitions)

export const shortLabel = ({ trigger, guard }: ChartTransition): string =>
  guard ? `${trigger} [${guard}]` : trigger

export const fullLabel = (transition: ChartTransition): string =>
  shortLabel(transition) + (transition.actions && ` / ${transition.actions}`)
