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

export function identify(actor: AnyActorRef, key: string): Identity {
  const { id, src } = actor
  const kind = kindOfLogic(logicOf(actor))
  const machineId = machineOf(actor)?.config.id
  const logicName = typeof src === 'string' && !src.startsWith('xstate.') ? src : undefined
  const group = machineId ?? logicName ?? (isMadeUp(id) ? kind : id)
  return { key, id, name: isMadeUp(id) ? group : id, group, kind }
}
