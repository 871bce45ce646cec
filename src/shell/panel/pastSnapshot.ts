import type { Past } from 'crosshatch-visualizer/panel'
import { findMoment, type Recorder } from 'crosshatch-visualizer/recorder'
import { isMachineSnapshot, type AnyActorRef } from 'xstate'
import type { AppActor, AppSnapshot } from '#machines/app/machine.ts'

/** What a view uses of an actor. */
export type StillActor = Pick<AnyActorRef, 'getSnapshot' | 'subscribe' | 'send'>

type FindSnapshot = (actor: AnyActorRef) => unknown

/** An actor that stays at one snapshot and ignores every event, as do its children. There is none unless all are known. */
function holdStill(snapshot: unknown, findSnapshot: FindSnapshot): StillActor | undefined {
  if (!isMachineSnapshot(snapshot)) return undefined
  const children = Object.entries(snapshot.children as Record<string, AnyActorRef>)
    // Views read only the children that have charts.
    .filter(([, child]) => isMachineSnapshot(child.getSnapshot()))
    .map(([id, child]) => [id, holdStill(findSnapshot(child), findSnapshot)] as const)
  if (children.some(([, child]) => !child)) return undefined
  const held = { ...snapshot, children: Object.fromEntries(children) }
  return {
    getSnapshot: () => held,
    subscribe: () => ({ unsubscribe: () => undefined }),
    send: () => undefined,
  }
}

/** The game as it was at a moment, if that is known. Nothing can change it. */
export function gameInPast(game: AnyActorRef, past: Past, recorder: Recorder): StillActor | undefined {
  function findChild(child: AnyActorRef): unknown {
    // The recorder still has the log of a child that the panel no longer lists.
    const log = recorder.trackOf(child)?.log ?? []
    const [first] = log
    const wasAboutToStart = first && !first.before && first.number > past.number
    return (wasAboutToStart ? first : findMoment(log, past.number))?.after
  }
  return holdStill(past.snapshotOf(game), findChild)
}

/** The app as it was at a moment, if that is known and it held this game's statistics then. */
export function appInPast(app: AppActor, game: AnyActorRef, past: Past): AppSnapshot | undefined {
  const snapshot = past.isRebuilt ? undefined : (past.snapshotOf(app) as AppSnapshot | undefined)
  return snapshot?.context.game?.actor === game ? snapshot : undefined
}
