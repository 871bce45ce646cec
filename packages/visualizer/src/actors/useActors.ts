import { computed, onScopeDispose, shallowRef, triggerRef, type ComputedRef } from 'vue'
import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { ActorGuide, Host } from '../host.ts'
import type { Moment, Recorder } from '../log/recorder.ts'

/** A running machine, with the machines that it started. */
export interface ActorNode {
  actor: AnyActorRef
  title: string
  guide: ActorGuide
  snapshot: AnyMachineSnapshot
  children: ActorNode[]
}

export interface Actors {
  tree: ComputedRef<ActorNode[]>
  /** The actor that the person chose, for as long as it runs, and otherwise the page's main one. */
  shown: ComputedRef<ActorNode | undefined>
  choose: (actor: AnyActorRef) => void
  /** An actor's log, oldest first, with the moments that its guide rebuilt. Reading it is reactive. */
  readLog: (actor: AnyActorRef) => Moment[]
}

/** Ticks can come with every frame, and the panel would slow a game down if it followed each. */
const TICK_PAUSE_MS = 250

/** XState gives an actor with no id of its own one such as `x:3` or `0.app.loading`. */
const defaultTitle = ({ id }: AnyActorRef, snapshot: AnyMachineSnapshot): string =>
  /^(x:|\d+\.)/.test(id) ? (snapshot.machine as AnyStateMachine).id : id

const flatten = (nodes: ActorNode[]): ActorNode[] =>
  nodes.flatMap((node) => [node, ...flatten(node.children)])

/** Follows the machines of an actor system as they start, change and stop. */
export function useActors(recorder: Recorder, host: Host): Actors {
  const snapshots = shallowRef(recorder.tracks)
  const logs = shallowRef(recorder.tracks)
  let pause: ReturnType<typeof setTimeout> | undefined

  function refresh(): void {
    clearTimeout(pause)
    pause = undefined
    triggerRef(snapshots)
  }

  const unsubscribe = recorder.subscribe(({ isLogged }) => {
    if (!isLogged) return void (pause ??= setTimeout(refresh, TICK_PAUSE_MS))
    triggerRef(logs)
    refresh()
  })
  onScopeDispose(() => {
    unsubscribe()
    clearTimeout(pause)
  })

  // A guide is computed, so that it follows anything reactive that the host words it with, such as the language.
  const guides = new WeakMap<AnyActorRef, ComputedRef<ActorGuide>>()
  function readGuide(actor: AnyActorRef): ActorGuide {
    const guide = guides.get(actor) ?? computed(() => host.guide?.(actor) ?? {})
    guides.set(actor, guide)
    return guide.value
  }

  const findParent = ({ _parent: parent }: AnyActorRef): AnyActorRef | undefined =>
    !parent || recorder.tracks.has(parent) ? parent : findParent(parent)

  const listChildren = (parent?: AnyActorRef): ActorNode[] =>
    [...snapshots.value]
      .filter(([actor]) => findParent(actor) === parent)
      .map(([actor, { snapshot }]) => {
        const guide = readGuide(actor)
        const title = guide.title ?? defaultTitle(actor, snapshot)
        return { actor, title, guide, snapshot, children: listChildren(actor) }
      })

  const tree = computed(() => listChildren())
  const chosen = shallowRef<AnyActorRef>()
  const shown = computed(() => {
    const find = (wanted?: AnyActorRef): ActorNode | undefined =>
      flatten(tree.value).find(({ actor }) => actor === wanted)
    return find(chosen.value) ?? find(host.mainActor?.()) ?? tree.value.at(-1)
  })

  const expanded = new WeakMap<Moment, Moment[]>()
  function withMomentsBefore(moment: Moment, { momentsBefore }: ActorGuide): Moment[] {
    // Rebuilt moments are numbered with fractions, so that they fall just before the one that they led to.
    const moments = expanded.get(moment) ?? [
      ...(momentsBefore?.(moment) ?? []).map((each, index, { length }) => ({
        ...each,
        beganAfter: undefined,
        number: moment.number - (length - index) / (length + 1),
      })),
      moment,
    ]
    expanded.set(moment, moments)
    return moments
  }

  function readLog(actor: AnyActorRef): Moment[] {
    const recorded = logs.value.get(actor)?.log ?? recorder.logOf(actor)
    return recorded.flatMap((moment) => {
      const moments = withMomentsBefore(moment, readGuide(actor))
      // A rebuilt game has a start of its own. The real one would put an opening screen between two of its moves.
      const isSecondStart = !moment.before && moments.length > 1 && recorded.length > 1
      return isSecondStart ? moments.slice(0, -1) : moments
    })
  }

  return {
    tree,
    shown,
    choose: (actor) => (chosen.value = actor),
    readLog,
  }
}
