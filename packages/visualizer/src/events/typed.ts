import {
  createActor,
  createEmptyActor,
  createMachine,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate'
import { t } from '../text/panel.ts'
import { errorMessage } from '../errors.ts'
import type { ActorGuide } from '../host.ts'

const ignore = (): void => undefined

/** Reads an event that was typed as JSON. It throws a sentence that names what is wrong. */
export function parseEvent(text: string): AnyEventObject {
  let typed: unknown
  try {
    typed = JSON.parse(text)
  } catch (cause) {
    throw new Error(t('typed.notJson', { cause: errorMessage(cause) }), { cause })
  }
  if (typeof typed !== 'object' || typed === null || !('type' in typed) || typeof typed.type !== 'string')
    throw new Error(t('typed.noType'))
  if (typed.type === '' || typed.type === '*' || typed.type.startsWith('xstate.'))
    throw new Error(t('typed.reserved', { type: typed.type }))
  return { ...typed, type: typed.type }
}

/**
 * A guard or an `assign` that throws stops its actor for good. This therefore works out the next snapshot first, for
 * a stand-in that runs no action and starts no child, so that it is the stand-in that fails.
 */
function rehearse(actor: AnyActorRef, event: AnyEventObject): void {
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot
  const self = createActor(createMachine({}), { parent: createEmptyActor() })
  try {
    ;(snapshot.machine as AnyStateMachine).transition(snapshot, event, {
      self,
      id: self.id,
      sessionId: self.sessionId,
      system: { ...self.system, get: actor.system.get },
      logger: ignore,
      defer: ignore,
      emit: ignore,
      stopChild: ignore,
      actionExecutor: ignore,
    })
  } catch (cause) {
    throw new Error(t('typed.wouldThrow', { cause: errorMessage(cause) }), { cause })
  }
}

/** Sends an event from the panel, or throws a sentence if it would crash the actor. */
export function sendSafely(actor: AnyActorRef, event: AnyEventObject, guide: ActorGuide): void {
  if ((actor.getSnapshot() as AnyMachineSnapshot).status !== 'active') throw new Error(t('refusal.stopped'))
  rehearse(actor, event)
  if (guide.send) guide.send(event)
  else actor.send(event)
}
