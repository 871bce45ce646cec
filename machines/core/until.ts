import type { AnyActorRef, SnapshotFrom } from 'xstate'

/** XState's `waitFor`, which would be bundled with the rest of XState into the first load. */
export function until<Actor extends AnyActorRef>(
  actor: Actor,
  holds: (snapshot: SnapshotFrom<Actor>) => boolean,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      if (!holds(actor.getSnapshot() as SnapshotFrom<Actor>)) return
      subscription.unsubscribe()
      resolve()
    }
    const subscription = actor.subscribe(look, reject)
    look()
  })
}
