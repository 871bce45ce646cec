import type { Actor, AnyActorLogic, AnyActorRef, AnyStateMachine } from 'xstate'
import { kindOfLogic } from '../chart/references.ts'
import type { Identity } from './track.ts'

const logicOf = (actor: AnyActorRef): AnyActorLogic => (actor as Actor<AnyActorLogic>).logic

/** The page may have another copy of XState than ours, so a machine is known by its shape. */
export function machineOf(actor: AnyActorRef): AnyStateMachine | undefined {
  const logic = logicOf(actor) as AnyStateMachine
  return logic.root?.machine ? logic : undefined
}

/** XState gives an actor with no id of its own one such as `x:3` or `0.app.loading`. */
const isMadeUp = (id: string): boolean => /^(x:|\d+\.)/.test(id)

/** Enough of a logic to tell it from another. It is the same for all that one factory makes. */
function outlineOf(actor: AnyActorRef): string {
  const machine = machineOf(actor)
  if (machine) return [...Object.keys(machine.states), ...(machine.events as string[])].join(' ')
  const { config } = logicOf(actor)
  return typeof config === 'function' ? Function.prototype.toString.call(config) : ''
}

const MOST_UNNAMED = 200

/** Returns a function that gives each actor its identity. */
export function createIdentifier(): (actor: AnyActorRef) => Identity {
  const outlines = new Map<Identity['kind'], string[]>()
  let count = 0

  /** Logic with no name is called `machine`, `machine 2` and so on, so that one is never taken for another. */
  function numberLogic(actor: AnyActorRef, kind: Identity['kind']): string {
    const [known, outline] = [outlines.get(kind) ?? [], outlineOf(actor)]
    outlines.set(kind, known)
    // A program can make charts without end, and the last number then serves for all the rest.
    if (known.length > MOST_UNNAMED) known.pop()
    const number = known.indexOf(outline) + 1 || known.push(outline)
    return number > 1 ? `${kind} ${number}` : kind
  }

  return (actor) => {
    const { id, src } = actor
    const kind = kindOfLogic(logicOf(actor))
    const ownId = isMadeUp(id) ? undefined : id
    const logicName = typeof src === 'string' && !src.startsWith('xstate.') ? src : undefined
    const named = machineOf(actor)?.config.id ?? logicName ?? ownId
    const group = named ?? numberLogic(actor, kind)
    return { key: String(++count), id, name: ownId ?? named ?? kind, group, kind }
  }
}
