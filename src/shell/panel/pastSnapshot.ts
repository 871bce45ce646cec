import type { Past } from 'crosshatch-visualizer/panel'
import type { Recorder } from 'crosshatch-visualizer/recorder'
import { isMachineSnapshot, type AnyActorRef, type AnyStateMachine } from 'xstate'

/** What a view uses of an actor. */
export type StillActor = Pick<AnyActorRef, 'getSnapshot' | 'subscribe' | 'send'>

type FindSnapshot = (actor: AnyActorRef) => unknown

/** Stands in for a child of which no snapshot is known: its initial state suits any moment of its parent. */
function atRest(child: AnyActorRef): unknown {
  const now: unknown = child.getSnapshot()
  if (!isMachineSnapshot(now)) return now
  const initial = (now.machine as AnyStateMachine).resolveState({ value: {}, context: now.context })
  return { ...initial, children: now.children as object }
}

/** An actor that stays at one snapshot and ignores every event, as do its children. */
function holdStill(snapshot: unknown, findSnapshot: FindSnapshot): StillActor {
  let held = snapshot
  if (isMachineSnapshot(snapshot)) {
    const children = Object.entries(snapshot.children as Record<string, AnyActorRef>).map(
      ([id, child]) => [id, holdStill(findSnapshot(child) ?? atRest(child), findSnapshot)] as const,
    )
    held = { ...snapshot, children: Object.fromEntries(children) }
  }
  return {
    getSnapshot: () => held,
    subscribe: () => ({ unsubscribe: () => undefined }),
    send: () => undefined,
  }
}

/** The game as it was at a moment, or at its earliest if it has no snapshot from then. Nothing can change it. */
export function gameInPast(game: AnyActorRef, past: Past, recorder: Recorder): StillActor {
  const snapshot = past.snapshotOf(game)
  if (snapshot) return holdStill(snapshot, past.snapshotOf)
  return holdStill(recorder.trackOf(game)?.log[0]?.after ?? game.getSnapshot(), () => undefined)
}
