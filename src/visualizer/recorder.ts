import type { AnyActorRef, AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import { t } from '#locales/visualizer-old.ts'
import { eventName } from './chart.ts'

/** A game's clock sends this event. It is logged only when it changes the state. */
export const TICK = 'TICK'

export const LOG_LIMIT = 60

/** One event and everything that it set off. */
export interface Moment {
  number: number
  event: string
  snapshot: AnyMachineSnapshot
  taken: AnyTransitionDefinition[]
}

export interface Recording {
  /** Newest first. */
  log: Moment[]
  /** Later than the newest moment's snapshot when ticks have passed since. */
  snapshot: AnyMachineSnapshot
}

/** Reports an actor's present and recent past, at once and after every event. Returns the way to stop. */
export function record(actor: AnyActorRef, report: (recording: Recording) => void): () => void {
  let snapshot = actor.getSnapshot() as AnyMachineSnapshot
  let log: Moment[] = [{ number: 0, event: t('log.opened'), snapshot, taken: [] }]
  let taken: AnyTransitionDefinition[] = []
  let count = 0
  report({ log, snapshot })

  const subscription = actor.system.inspect((inspected) => {
    if (inspected.actorRef !== actor) return
    if (inspected.type === '@xstate.microstep') taken.push(...inspected._transitions)
    if (inspected.type !== '@xstate.snapshot' || taken.length === 0) return
    const before = JSON.stringify(snapshot.value)
    snapshot = inspected.snapshot as AnyMachineSnapshot
    if (inspected.event.type !== TICK || JSON.stringify(snapshot.value) !== before) {
      log = [{ number: ++count, event: eventName(inspected.event.type), snapshot, taken }, ...log].slice(
        0,
        LOG_LIMIT,
      )
    }
    taken = []
    report({ log, snapshot })
  })
  return () => subscription.unsubscribe()
}
