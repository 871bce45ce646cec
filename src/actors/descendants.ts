import { isMachineSnapshot, type AnyActorRef, type Subscription } from 'xstate'
import type { Emitted } from '#machines/core/game.ts'

interface Listeners {
  /** Called after any of the actors has published a snapshot. Others may be about to publish theirs. */
  onChange?: () => void
  onEmitted?: (event: Emitted) => void
}

export function childrenOf(actor: AnyActorRef): AnyActorRef[] {
  const snapshot: unknown = actor.getSnapshot()
  return isMachineSnapshot(snapshot) ? Object.values(snapshot.children as Record<string, AnyActorRef>) : []
}

/**
 * Listens to an actor and to all its descendants, those that start later included. That ends with the actor, or when
 * the returned function is called.
 */
export function followDescendants(root: AnyActorRef, { onChange, onEmitted }: Listeners): () => void {
  const followed = new Map<AnyActorRef, Subscription[]>()

  function forget(actor: AnyActorRef): void {
    followed.get(actor)?.forEach((subscription) => subscription.unsubscribe())
    followed.delete(actor)
  }

  function follow(actor: AnyActorRef): void {
    if (!followed.has(actor)) {
      // The app's chart handles a crash.
      const end = (): void => forget(actor)
      followed.set(actor, [
        actor.subscribe({ next: () => onChange?.(), error: end, complete: end }),
        actor.on('*', (event: Emitted) => onEmitted?.(event)),
      ])
    }
    childrenOf(actor).forEach(follow)
  }

  // An actor can emit as it starts, which is before its parent publishes the snapshot that lists it.
  const starts = root.system.inspect((inspected) => {
    if (inspected.type === '@xstate.event' && inspected.event.type === 'xstate.init') follow(root)
  })
  const stop = (): void => {
    starts.unsubscribe()
    for (const actor of [...followed.keys()]) forget(actor)
  }

  follow(root)
  root.subscribe({ error: stop, complete: stop })
  return stop
}
