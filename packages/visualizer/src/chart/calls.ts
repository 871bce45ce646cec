import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { fingerprint } from './fingerprint.ts'
import { actionName, actorName, guardName, sentType } from './names.ts'
import { builtInName, kindOfLogic, setupName, type LogicKind } from './references.ts'

/** A guard, an action or an invoked actor, at the place in a chart where it is used. */
export interface ChartCall {
  id: string
  /** Such as `isLegal`, `isOver({ limit: 2 })`, `context.count > 9` or `assign count`. */
  name: string
  /** For one that is written in place or has parameters or input, a number that changes when those do. */
  fingerprint?: number
}

export interface ChartAction extends ChartCall {
  /** Which of XState's own actions this is, such as `assign`, whether it is written in place or in `setup()`. */
  builtIn?: string
  /** The event that a `raise` sends, if that can be told without running it. */
  raises?: { event: string; delay?: number | string }
}

export interface ChartInvoke extends ChartCall {
  /** XState's id of the actor, with which its `xstate.done.actor.` and `xstate.error.actor.` events end. */
  actorId?: string
  /** This is missing if the machine has no implementation of the actor. */
  logic?: LogicKind
}

const fingerprintOf = (reference: unknown): number | undefined =>
  typeof reference === 'function' || (reference as { params?: unknown } | undefined)?.params !== undefined
    ? fingerprint(reference)
    : undefined

/** A delay in milliseconds, or its name if a function works it out. */
export function resolveDelay(machine: AnyStateMachine, delay: unknown): number | string {
  const ms: unknown = typeof delay === 'string' ? machine.implementations.delays[delay] : delay
  return typeof ms === 'number' ? ms : typeof delay === 'string' ? delay : '…'
}

/** XState starts and cancels the timer of an `after` with entry and exit actions that the author did not write. */
const isTimer = (action: unknown): boolean =>
  typeof action === 'function' &&
  (('id' in action && String(action.id).startsWith('xstate.after')) ||
    ('sendId' in action && String(action.sendId).startsWith('xstate.after')))

export const withoutTimers = (actions: readonly unknown[]): unknown[] =>
  actions.filter((action) => !isTimer(action))

function readAction(machine: AnyStateMachine, action: unknown, id: string): ChartAction {
  const key = setupName(action)
  const implementation: unknown = key === undefined ? action : machine.implementations.actions[key]
  const builtIn = builtInName(implementation)
  const { event, delay } = (builtIn === 'raise' ? implementation : {}) as Record<string, unknown>
  const type = sentType(event)
  return {
    id,
    name: actionName(action),
    fingerprint: fingerprintOf(action),
    builtIn,
    raises: type
      ? { event: type, delay: delay === undefined ? delay : resolveDelay(machine, delay) }
      : undefined,
  }
}

export const readActions = (
  machine: AnyStateMachine,
  actions: readonly unknown[],
  owner: string,
): ChartAction[] =>
  withoutTimers(actions).map((action, index) => readAction(machine, action, `${owner}/${index}`))

export const readGuard = (guard: unknown, id: string): ChartCall => ({
  id,
  name: guardName(guard),
  fingerprint: fingerprintOf(guard),
})

interface WrittenInvoke {
  id?: string
  src: unknown
  input?: unknown
  systemId?: string
}

function fingerprintOfInvoke({ src, input, systemId }: WrittenInvoke): number | undefined {
  const { config } = Object(src) as { config?: unknown }
  const written = [config, input, systemId]
  return written.some((each) => each !== undefined) ? fingerprint(written) : undefined
}

/** A state's invokes as they were written. XState's own list has ids and names that it made up. */
export const writtenInvokes = (node: AnyStateNode): WrittenInvoke[] => [node.config.invoke ?? []].flat()

/** What each actor that a state invokes is called: its id, or else the name of its logic, numbered if that is shared. */
export function invokeNames(node: AnyStateNode): string[] {
  const names = writtenInvokes(node).map(({ id, src }) => id ?? actorName(src))
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} ${names.slice(0, index + 1).filter((other) => other === name).length}`,
  )
}

export function readInvokes(node: AnyStateNode, path: string): ChartInvoke[] {
  const names = invokeNames(node)
  return writtenInvokes(node).map((written, index) => {
    const { id, src } = written
    const logic: unknown = typeof src === 'string' ? node.machine.implementations.actors[src] : src
    const logicName = actorName(src)
    return {
      id: `${path}#invoke/${index}`,
      name: id === undefined || id === logicName ? (names[index] ?? logicName) : `${logicName} as ${id}`,
      fingerprint: fingerprintOfInvoke(written),
      actorId: node.invoke[index]?.id,
      logic: logic === undefined ? undefined : kindOfLogic(logic),
    }
  })
}
