import type {
  Actor,
  AnyActorLogic,
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  InspectionEvent,
} from 'xstate'
import { isFarewell, kindOfMoment, standsFor, toLoggable } from './events.ts'
import { FairList } from './fairList.ts'
import { createIdentifier, machineOf } from './identity.ts'
import { Roster } from './roster.ts'
import type { ActorSnapshot, Identity, Moment, Recording, Step, Track } from './track.ts'

/** How many events an actor's log keeps. */
export const LOG_LIMIT = 500
/** Many actors share this many between them, but each may keep the fewest. */
const SHARED_LIMIT = 50_000
const FEWEST = 25

const unsupported = (version: string): string =>
  `The statechart visualizer needs XState 5.7 or a later 5.x, but this actor runs on ${version}.`

export interface RecorderOptions {
  /** The types of frequent events, such as a clock's, which are logged only when they change state. */
  ticks?: readonly string[]
  /** Whether a root actor that has ended stays when another of its machine starts. A page wants it replaced. */
  keepsEndedRoots?: boolean
}

export interface Recorder extends Recording {
  /** Give this to `createActor` as its `inspect` option. */
  inspect: (inspectionEvent: { type: string }) => void
  /** An actor's track, for as long as something refers to the actor, even if it is no longer listed. */
  trackOf: (actor: AnyActorRef) => Track | undefined
  subscribe: NonNullable<Recording['subscribe']>
  dropEnded: () => void
}

type Delivery = Pick<Moment, 'event' | 'order' | 'time' | 'sender'>

/** The recorder's notes on one actor. It has a track once it has started. */
interface Notes {
  actor: AnyActorRef
  identity: Identity
  track?: Track
  log: FairList<Moment>
  /** The events that it has been sent and has not finished with. It is working on the first. */
  mailbox: Delivery[]
  steps: Step[]
  beganAfter?: number
}

const snapshotOf = (actor: AnyActorRef): ActorSnapshot => actor.getSnapshot() as ActorSnapshot

/** XState has no public way to ask this. */
const hasStarted = (actor: AnyActorRef): boolean => Boolean(Reflect.get(actor, '_processingStatus'))

function noteDropped({ droppedBefore = 0 }: Moment, next?: Moment): void {
  if (next) next.droppedBefore = (next.droppedBefore ?? 0) + droppedBefore + 1
}

function changedState(before: ActorSnapshot, after: ActorSnapshot): boolean {
  if (before.status !== after.status) return true
  return 'matches' in after && !(after as AnyMachineSnapshot).matches((before as AnyMachineSnapshot).value)
}

/**
 * Keeps the recent past of every actor that it inspects. It runs even while no panel is open, so it only stores
 * references, and leaves all explaining for later. It never subscribes to an actor, because an observer changes whether
 * XState reports a crash.
 */
export function createRecorder({ ticks = [], keepsEndedRoots = false }: RecorderOptions = {}): Recorder {
  const roster = new Roster(keepsEndedRoots)
  const identify = createIdentifier()
  const allNotes = new WeakMap<AnyActorRef, Notes>()
  const busy = new Set<Notes>()
  const listeners = new Set<(change: { isLogged: boolean }) => void>()
  let [sent, finished] = [0, 0]
  let isCheckDue = false
  let problem: string | undefined

  function notify(isLogged: boolean): void {
    for (const listener of listeners) listener({ isLogged })
  }

  function notesOn(actor: AnyActorRef): Notes {
    let notes = allNotes.get(actor)
    if (!notes) {
      notes = {
        actor,
        identity: identify(actor),
        log: new FairList(),
        mailbox: [],
        steps: [],
      }
      allNotes.set(actor, notes)
    }
    return notes
  }

  function trackFor(notes: Notes): Track {
    const { actor, identity, log } = notes
    return (notes.track ??= {
      ...identity,
      actor,
      machine: machineOf(actor),
      parent: actor._parent && trackFor(notesOn(actor._parent)),
      input: (actor as Actor<AnyActorLogic>).options.input,
      log: log.items,
      snapshot: snapshotOf(actor),
    })
  }

  function write({ log }: Notes, moment: Moment): void {
    log.add(moment, kindOfMoment(moment))
    const limit = Math.min(LOG_LIMIT, Math.max(FEWEST, SHARED_LIMIT / roster.tracks.size))
    while (log.items.length > limit) log.makeRoom(noteDropped)
  }

  /** Logs the events that an actor will never handle, because it has ended. */
  function returnMail(notes: Notes, { snapshot }: Track): void {
    for (const delivery of notes.mailbox.splice(0))
      write(notes, { ...delivery, number: ++finished, before: snapshot, after: snapshot, steps: [] })
  }

  function finish(notes: Notes, { event, order, time, sender }: Delivery, after: ActorSnapshot): void {
    const { actor, steps, beganAfter = finished, log } = notes
    const track = trackFor(notes)
    const isStart = event.type === 'xstate.init'
    const before = isStart ? undefined : track.snapshot
    // React's strict mode starts an actor a second time, from the snapshot that it had.
    const { snapshot, state } = (actor as Actor<AnyActorLogic>).options
    const isRestored = isStart && (log.items.length > 0 || Boolean(snapshot ?? state))
    const isLogged = !before || !ticks.includes(event.type) || changedState(before, after)
    track.snapshot = after
    notes.steps = []
    notes.beganAfter = undefined

    if (before?.status !== after.status || !roster.tracks.has(track)) roster.update(track)
    if (isLogged)
      write(notes, {
        number: ++finished,
        beganAfter,
        order,
        time,
        sender,
        event,
        before,
        after,
        steps,
        isRestored,
      })
    if (after.status !== 'active') returnMail(notes, track)
    if (notes.mailbox.length === 0) busy.delete(notes)
    notify(isLogged)
  }

  /** An actor that throws reports no snapshot, and one that ends tells its parent before it reports one. */
  function finishIfEnded(notes: Notes): void {
    const after = snapshotOf(notes.actor)
    const delivery = after.status === 'active' ? undefined : notes.mailbox.shift()
    if (delivery) finish(notes, delivery, after)
  }

  function checkBusyActors(): void {
    isCheckDue = false
    for (const notes of busy)
      if (notes.track || notes.mailbox[0]?.event.type === 'xstate.init') finishIfEnded(notes)
    busy.clear()
  }

  function onSent(notes: Notes, event: AnyEventObject, source?: AnyActorRef): void {
    const from = source && notesOn(source)
    if (from && isFarewell(event)) finishIfEnded(from)
    const delivery = { event, order: ++sent, time: Date.now(), sender: from?.identity }
    if (event.type === 'xstate.init') notes.mailbox.unshift(delivery)
    else {
      // An actor that ran before it was inspected has a state already, which this event is about to change.
      if (!notes.track && notes.mailbox.length === 0 && hasStarted(notes.actor)) trackFor(notes)
      if (notes.mailbox.length > 0 && notes.track && snapshotOf(notes.actor).status === 'error')
        finishIfEnded(notes)
      notes.mailbox.push(delivery)
      if (notes.track && notes.log.items.length > 0 && notes.track.snapshot.status !== 'active') {
        returnMail(notes, notes.track)
        return notify(true)
      }
    }
    busy.add(notes)
    if (!isCheckDue) queueMicrotask(checkBusyActors)
    isCheckDue = true
  }

  function onHandled(notes: Notes, handled: unknown): void {
    const event = toLoggable(handled)
    const after = snapshotOf(notes.actor)
    const { track, mailbox, steps } = notes
    if (
      track?.machine &&
      steps.length === 0 &&
      event.type !== 'xstate.init' &&
      track.snapshot.status === 'active'
    )
      return refuse(unsupported('an earlier release'))
    const index = mailbox.findIndex((delivery) => standsFor(delivery.event, handled))
    const [delivery] = index < 0 ? [] : mailbox.splice(index, 1)
    if (delivery) return finish(notes, delivery, after)
    if (event.type !== 'xstate.stop' || track?.snapshot.status !== 'active') return
    // Nobody is seen to send this event, and some kinds of actor still call themselves active after it.
    const stopped: ActorSnapshot = after.status === 'active' ? { ...after, status: 'stopped' } : after
    finish(notes, { event, order: ++sent, time: Date.now() }, stopped)
  }

  function refuse(reason: string): void {
    problem = reason
    console.warn(reason)
    notify(true)
  }

  function inspect(inspected: InspectionEvent): void {
    if (problem) return
    if ('parentRef' in inspected) return refuse(unsupported('version 6'))
    const actor = inspected.actorRef as AnyActorRef
    // Anything with a `send` can be the target of an event.
    if (inspected.type === '@xstate.actor' || inspected.type === '@xstate.action' || !('logic' in actor))
      return
    const notes = notesOn(actor)
    if (inspected.type === '@xstate.event')
      onSent(notes, toLoggable(inspected.event), inspected.sourceRef as AnyActorRef | undefined)
    else if (inspected.type === '@xstate.snapshot') onHandled(notes, inspected.event)
    else if (inspected.type === '@xstate.microstep') {
      const { event, _transitions: transitions, snapshot } = inspected
      notes.beganAfter ??= finished
      notes.steps.push({ event: toLoggable(event), transitions, snapshot: snapshot as AnyMachineSnapshot })
    }
  }

  return {
    inspect: inspect as Recorder['inspect'],
    get tracks() {
      for (const notes of busy) if (snapshotOf(notes.actor).status === 'error') finishIfEnded(notes)
      return roster.tracks
    },
    get problem() {
      return problem
    },
    trackOf: (actor) => allNotes.get(actor)?.track,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    dropEnded() {
      roster.dropEnded()
      notify(true)
    },
  }
}
