import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  InspectionEvent,
  Snapshot,
} from 'xstate'

/** How many events each actor's log keeps. A game of Gomoku can have 225 moves. */
export const LOG_LIMIT = 300

/** One round of transitions. An event causes one, and each `always` or raised event after it causes another. */
export interface Step {
  event: AnyEventObject
  transitions: readonly AnyTransitionDefinition[]
  snapshot: AnyMachineSnapshot
}

/** One event, and everything that it set off in the actor that received it. */
export interface Moment {
  /** This rises with time across all actors, and so puts their logs in one order. */
  number: number
  /** The number of the last moment to end before this one began. Others end meanwhile if it sends them events. */
  beganAfter?: number
  event: AnyEventObject
  /** The first moment of a log has nothing before it. */
  before?: AnyMachineSnapshot
  after: AnyMachineSnapshot
  steps: readonly Step[]
}

/** What is known about one running machine. */
export interface Track {
  /** The oldest moment comes first. */
  log: Moment[]
  /** This is later than the last moment's snapshot if ticks have passed since. */
  snapshot: AnyMachineSnapshot
}

export interface Recorder {
  /** Give this to `createActor` as its `inspect` option. */
  inspect: (inspected: InspectionEvent) => void
  /** Every running machine, and every root actor that has stopped. */
  tracks: ReadonlyMap<AnyActorRef, Track>
  /** The log of a machine that is running or has stopped, for as long as something refers to its actor. */
  logOf: (actor: AnyActorRef) => readonly Moment[]
  /** Calls the listener after every event, and returns the function that stops doing so. */
  subscribe: (listener: (change: { isLogged: boolean }) => void) => () => void
}

/** The last moment of a log that had begun by the end of the moment with this number, in any actor's log. */
export const findMoment = (log: readonly Moment[], number: number): Moment | undefined =>
  log.findLast((moment) => moment.number <= number || (moment.beganAfter ?? number) < number)

const isMachine = (snapshot: Snapshot<unknown>): snapshot is AnyMachineSnapshot => 'machine' in snapshot

/**
 * Keeps the recent past of every machine in an actor system. It runs even while no panel is open, so it only stores
 * references, and leaves all explaining for later. Events of the `ticks` types are logged only if they change state.
 */
export function createRecorder({ ticks = [] }: { ticks?: readonly string[] } = {}): Recorder {
  const tracks = new Map<AnyActorRef, Track>()
  const logs = new WeakMap<AnyActorRef, Moment[]>()
  const underWay = new WeakMap<AnyActorRef, { beganAfter: number; steps: Step[] }>()
  const listeners = new Set<(change: { isLogged: boolean }) => void>()
  let count = 0

  function finish(actor: AnyActorRef, event: AnyEventObject, after: AnyMachineSnapshot): void {
    const { steps = [], beganAfter = count } = underWay.get(actor) ?? {}
    underWay.delete(actor)
    const log = logs.get(actor) ?? []
    // An actor that stops has lost its track by now if a child of its own stopped with it.
    const before = tracks.get(actor)?.snapshot ?? log.at(-1)?.after
    const isLogged = !ticks.includes(event.type) || !before || !after.matches(before.value)
    if (isLogged) log.push({ number: ++count, beganAfter, event, before, after, steps })
    if (log.length > LOG_LIMIT) log.shift()
    tracks.set(actor, { log, snapshot: after })
    logs.set(actor, log)
    // A child that has thrown sends no last snapshot, so every child is checked.
    for (const other of tracks.keys())
      if (other._parent && (other.getSnapshot() as Snapshot<unknown>).status !== 'active')
        tracks.delete(other)
    for (const listener of listeners) listener({ isLogged })
  }

  function inspect(inspected: InspectionEvent): void {
    if (inspected.type !== '@xstate.microstep' && inspected.type !== '@xstate.snapshot') return
    const { event, snapshot } = inspected
    if (!isMachine(snapshot)) return
    const actor = inspected.actorRef as AnyActorRef
    if (inspected.type === '@xstate.snapshot') return finish(actor, event, snapshot)
    const step = { event, transitions: inspected._transitions, snapshot }
    const { steps = [], beganAfter = count } = underWay.get(actor) ?? {}
    underWay.set(actor, { beganAfter, steps: [...steps, step] })
  }

  return {
    inspect,
    tracks,
    logOf: (actor) => logs.get(actor) ?? [],
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
