import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { actionName, actorName, guardName } from '../chart/names.ts'
import { isData, setupName } from '../chart/references.ts'
import { writtenInvokes } from '../chart/calls.ts'

/** A piece of a machine's config. XState's own types for these depend on the machine's. */
type Config = Record<string, unknown>

const isObject = (value: unknown): value is Config => typeof value === 'object' && value !== null

const toList = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat())

function mapValues<Value>(record: unknown, change: (value: Value) => unknown): Config | undefined {
  const entries = Object.entries((record ?? {}) as Record<string, Value>)
  if (entries.length === 0) return undefined
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value)]))
}

const dataOnly = (value: unknown): unknown => (isData(value) ? value : undefined)

/** A guard or an action by its name, with its parameters if they are plain data. */
function writeReference(reference: unknown, name: string): unknown {
  const params = isObject(reference) ? dataOnly(reference.params) : undefined
  return params === undefined ? name : { type: setupName(reference), params }
}

const writeActions = (actions: unknown): unknown[] | undefined =>
  actions === undefined ? undefined : toList(actions).map((each) => writeReference(each, actionName(each)))

function writeTransition(transition: unknown): Config {
  // A transition that is undefined forbids its event, and so does an empty one.
  if (!isObject(transition)) return { target: transition }
  const { target, guard, actions, reenter, description, meta } = transition
  return {
    target,
    guard: guard ? writeReference(guard, guardName(guard)) : undefined,
    actions: writeActions(actions),
    reenter,
    description,
    meta: dataOnly(meta),
  }
}

const writeTransitions = (transitions: unknown): Config | Config[] =>
  Array.isArray(transitions) ? transitions.map(writeTransition) : writeTransition(transitions)

const writeIfGiven = (transitions: unknown): unknown =>
  transitions ? writeTransitions(transitions) : undefined

function writeInvokes(node: AnyStateNode): Config[] | undefined {
  if (node.invoke.length === 0) return undefined
  const written = writtenInvokes(node)
  return node.invoke.map((invoke, index) => ({
    // An id that XState made up is left for it to make up again.
    id: written[index]?.id,
    systemId: invoke.systemId,
    src: actorName(written[index]?.src),
    input: dataOnly(invoke.input),
    onDone: writeIfGiven(invoke.onDone),
    onError: writeIfGiven(invoke.onError),
    onSnapshot: writeIfGiven(invoke.onSnapshot),
  }))
}

function writeState(node: AnyStateNode): Config {
  const config = node.config as Config
  return {
    id: config.id,
    version: config.version,
    description: config.description,
    type: config.type,
    history: config.history,
    target: config.target,
    tags: config.tags,
    meta: dataOnly(config.meta),
    context: dataOnly(config.context),
    output: dataOnly(config.output),
    route: writeIfGiven(config.route),
    initial: isObject(config.initial) ? writeTransition(config.initial) : config.initial,
    entry: writeActions(config.entry),
    exit: writeActions(config.exit),
    invoke: writeInvokes(node),
    always: writeIfGiven(config.always),
    on: mapValues(config.on, writeTransitions),
    after: mapValues(config.after, writeTransitions),
    onDone: writeIfGiven(config.onDone),
    states: mapValues(node.states, writeState),
  }
}

/**
 * Writes a config that `createMachine` accepts. Guards, actions, actors and delays appear by name, and other values
 * that JSON cannot hold, such as a context that a function makes, are left out.
 */
export const toXStateJson = (machine: AnyStateMachine): string =>
  `${JSON.stringify(writeState(machine.root), null, 2)}\n`
