import { useSelector } from '@xstate/vue'
import type { Ref } from 'vue'
import type {
  ActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  EventFromLogic,
  EventObject,
  SnapshotFrom,
} from 'xstate'

interface Chart<Snapshot, Event> {
  snapshot: Readonly<Ref<Snapshot>>
  send: (event: Event) => void
}

export type ChartFor<Machine extends AnyStateMachine> = Chart<SnapshotFrom<Machine>, EventFromLogic<Machine>>

/** Follows a child actor. The calling component must be on screen only while that same actor runs. */
export function useChild<Snapshot extends AnyMachineSnapshot, Event extends EventObject>(
  actor: ActorRef<Snapshot, Event> | null | undefined,
): Chart<Snapshot, Event> {
  if (!actor) throw new Error('This component is on screen while its actor is not running.')
  return { snapshot: useSelector(actor, (snapshot) => snapshot), send: (event) => actor.send(event) }
}
