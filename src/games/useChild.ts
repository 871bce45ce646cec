import { useSelector } from '@xstate/vue'
import { computed, toValue, type MaybeRefOrGetter, type Ref } from 'vue'
import type { ActorRefFrom, AnyActorRef, AnyStateMachine, SnapshotFrom } from 'xstate'

/** A child actor as a component uses it. */
export interface Child<Actor extends AnyActorRef> {
  snapshot: Readonly<Ref<SnapshotFrom<Actor>>>
  send: (event: Parameters<Actor['send']>[0]) => void
}

export type ChartFor<Machine extends AnyStateMachine> = Child<ActorRefFrom<Machine>>

/**
 * Follows a child actor that is running as the component appears. Given a getter, it moves on to any actor that takes
 * the first one's place. If none does, the last snapshot stands.
 */
export function useChild<Actor extends AnyActorRef>(
  source: MaybeRefOrGetter<Actor | null | undefined>,
): Child<Actor> {
  const actor = computed<Actor>((last) => {
    const found = toValue(source) ?? last
    if (!found) throw new Error('This component is on screen while its actor is not running.')
    return found
  })
  return {
    snapshot: useSelector(actor as Ref<AnyActorRef>, (snapshot) => snapshot as SnapshotFrom<Actor>),
    send: (event) => actor.value.send(event),
  }
}
