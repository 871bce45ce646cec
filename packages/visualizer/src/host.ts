import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import type { LayOut } from './chart/layoutSource.ts'
import type { ChartPart } from './chart/model.ts'
import type { Moment } from './log/recorder.ts'

/** An event that the panel can offer, for a type that needs a payload. */
export interface Sample<Event extends EventObject = EventObject> {
  label: string
  event: Event
}

/** The events to offer, by type. A type that is not listed is offered without a payload, and one with none is left out. */
export type Samples = Partial<Record<string, (snapshot: AnyMachineSnapshot) => Sample[]>>

/** The code behind a part of a chart. */
export interface Source {
  /** What the comment above the code says. */
  description?: string
  /** Code that was read from a running machine has no file or line. */
  file?: string
  line?: number
  code: string
}

export type FindSource = (part: ChartPart) => Source | undefined

export interface WalkthroughStep {
  text: string
  /** The step ends when the actor logs such a moment. Without this, it has a Next button. */
  isDoneBy?: (moment: Moment) => boolean
}

/**
 * What the page can tell the panel about one actor. Everything is optional. A `path` names a value in the context or
 * in an event, such as `context.round.moves.0` or `event.square`.
 */
export interface ActorGuide {
  title?: string
  samples?: Samples
  /** A sentence that is shown with the events, such as what sending one costs. */
  note?: string
  /** Whether a value would give a game away. It is then hidden, with all inside it, until the person asks. */
  isSecret?: (path: string, snapshot: AnyMachineSnapshot) => boolean
  /** Gives a value in the form in which people know it, or returns undefined to leave it as it is. */
  translate?: (path: string, value: unknown, snapshot: AnyMachineSnapshot) => string | undefined
  /** Checks an event that was typed as JSON, and returns the one to send. It throws a sentence to refuse it. */
  readEvent?: (typed: AnyEventObject, snapshot: AnyMachineSnapshot) => AnyEventObject
  /** Says in a sentence why a guard was false for an event, where the page knows more than the guard's comment. */
  whyRefused?: (event: AnyEventObject, snapshot: AnyMachineSnapshot) => string | undefined
  /** Takes the place of `actor.send`. */
  send?: (event: AnyEventObject) => void
  /** Rebuilds the moments that led to one in which a saved or linked game arrived whole. Most moments have none. */
  momentsBefore?: (moment: Moment) => Omit<Moment, 'number'>[]
  walkthrough?: readonly WalkthroughStep[]
}

/** A moment that the History slider rests on. */
export interface Past {
  /** The event that had just arrived, as people read it. */
  event: string
  /** Returns undefined for an actor that had not started, or whose log no longer goes back so far. */
  snapshotOf: (actor: AnyActorRef) => AnyMachineSnapshot | undefined
}

/** What the panel needs from the page that shows it. */
export interface Host {
  layOut: (machine: AnyStateMachine) => LayOut
  loadSources: (machine: AnyStateMachine) => Promise<FindSource>
  /** This is called once for each actor. */
  guide?: (actor: AnyActorRef) => ActorGuide
  /** The actor to show until the person chooses one. Without this it is the newest root actor. */
  mainActor?: () => AnyActorRef | undefined
  /** A sentence for the foot of the panel. */
  footnote?: () => string | undefined
  /** Without this, the walk-through starts only when the person asks for it. */
  walkthrough?: { wasSeen: () => boolean; markSeen: () => void }
}
