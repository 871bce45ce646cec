import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import {
  listNodes,
  listStates,
  readChart,
  transitionDefinitions,
  withoutTimers,
  type ChartCall,
  type ChartPart,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'
import { setupName } from '../chart/references.ts'

/** A property of an object that the machine's author wrote, such as `PLAY` in a state's `on`. */
interface Property {
  holder: object
  key: string
  /** The object as it was written, where the holder is XState's copy of it. */
  original?: object
}

/** What the author wrote for a part of a chart. Only the root state is in no property. */
export interface Definition {
  part: ChartPart
  value: unknown
  property?: Property
  description?: string
  /** The `invoke` that starts an actor. */
  use?: object
}

export const partKey = ({ kind, id }: ChartPart): string => `${kind} ${id}`

const read = ({ holder, key }: Property): unknown => Reflect.get(holder, key)

/** XState accepts one item wherever it accepts a list. */
const toList = (value: unknown): unknown[] => [value].flat()

/** A name leads to `setup()`. Anything else, and a name that `setup()` lacks, is defined where it is used. */
function defineCall(
  machine: AnyStateMachine,
  kind: 'guard' | 'action' | 'actor',
  { id }: ChartCall,
  reference: unknown,
  use: Property,
): Definition {
  const part = { kind, id }
  const holder = machine.implementations[`${kind}s`]
  const key = setupName(reference)
  if (key === undefined || !Object.hasOwn(holder, key)) return { part, value: reference, property: use }
  return { part, value: read({ holder, key }), property: { holder, key } }
}

function defineActions(machine: AnyStateMachine, calls: ChartCall[], use: Property): Definition[] {
  const written = withoutTimers(toList(read(use)))
  return calls.map((call, index) => defineCall(machine, 'action', call, written[index], use))
}

/** Finds the property that a transition was made from. It may hold a list of transitions. */
function findTransitionProperty(definition: AnyTransitionDefinition): Property | undefined {
  const { source, delay } = definition as { source: AnyStateNode; delay?: string | number }
  const { config } = source
  const event = String(definition.eventType)
  if (event === '') return { holder: config, key: 'always' }
  if (config.after && delay !== undefined) return { holder: config.after, key: String(delay) }
  if (config.onDone && event === `xstate.done.state.${source.id}`) return { holder: config, key: 'onDone' }
  for (const [index, holder] of source.invoke.entries()) {
    const invoke = { holder, original: toList(config.invoke)[index] as object }
    if (holder.onDone && event === `xstate.done.actor.${holder.id}`) return { ...invoke, key: 'onDone' }
    if (holder.onError && event === `xstate.error.actor.${holder.id}`) return { ...invoke, key: 'onError' }
    if (holder.onSnapshot && event === `xstate.snapshot.${holder.id}`) return { ...invoke, key: 'onSnapshot' }
  }
  return config.on && event in config.on ? { holder: config.on, key: event } : undefined
}

function defineTransition(
  { id, description, guard, actions }: ChartTransition,
  definition: AnyTransitionDefinition,
  siblings: AnyTransitionDefinition[],
): Definition[] {
  const { machine } = definition.source
  const property = findTransitionProperty(definition)
  const rivals = siblings.filter(({ eventType }) => eventType === definition.eventType)
  const value = property && toList(read(property))[rivals.indexOf(definition)]
  const written = { holder: definition, original: typeof value === 'object' && value ? value : undefined }
  const guardUse = { ...written, key: 'guard' }
  return [
    ...(property ? [{ part: { kind: 'transition' as const, id }, value, property, description }] : []),
    ...(guard ? [defineCall(machine, 'guard', guard, definition.guard, guardUse)] : []),
    ...defineActions(machine, actions, { ...written, key: 'actions' }),
  ]
}

function defineState(state: ChartState, node: AnyStateNode): Definition[] {
  const { machine, config, description } = node
  const siblings = node.parent?.config.states
  const property = siblings && { holder: siblings, key: node.key }
  const definitions = transitionDefinitions(node)
  const invokes = toList(config.invoke) as { src: unknown }[]
  return [
    { part: { kind: 'state', id: state.path }, value: config, property, description },
    ...defineActions(machine, state.entry, { holder: config, key: 'entry' }),
    ...(state.initialActions.length > 0
      ? defineActions(machine, state.initialActions, { holder: config.initial as object, key: 'actions' })
      : []),
    ...defineActions(machine, state.exit, { holder: config, key: 'exit' }),
    ...state.invokes.flatMap((call, index) => {
      const holder = invokes[index]
      return holder
        ? [{ ...defineCall(machine, 'actor', call, holder.src, { holder, key: 'src' }), use: holder }]
        : []
    }),
    ...state.transitions.flatMap((transition, index) =>
      definitions[index] ? defineTransition(transition, definitions[index], definitions) : [],
    ),
  ]
}

/** Pairs each part of a machine's chart with the value that defines it. */
export function listDefinitions(machine: AnyStateMachine): Definition[] {
  const nodes = listNodes(machine.root)
  return listStates(readChart(machine)).flatMap((state, index) =>
    nodes[index] ? defineState(state, nodes[index]) : [],
  )
}
