import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import type { LayOut } from './chart/layoutSource.ts'
import type { ChartState, FindSource } from './chart/model.ts'
import type { ActorSnapshot, Moment } from './recorder/track.ts'

/** An event that the panel can offer, for a type that needs a payload. */
export interface Sample<Event extends EventObject = EventObject> {
  label: string
  event: Event
}

/** The events to offer, by type. A type that is not listed starts from its last payload, and one with none is left out. */
export type Samples = Partial<Record<string, (snapshot: AnyMachineSnapshot) => Sample[]>>

/** A part of the panel: an active state, a guard in the diagram, History, any event's buttons, or those of one event. */
export type WalkthroughTarget = 'state' | 'guard' | 'history' | 'event' | { event: string }

export interface WalkthroughStep {
  text: string
  /** What is outlined and scrolled into view. */
  pointsAt?: WalkthroughTarget
  /** A sentence that asks for something to be done there. It is left out while the panel shows no such part. */
  task?: string
  /** The step ends when the actor logs such a moment. Without this, it has a Next button. */
  isDoneBy?: (moment: Moment) => boolean
}

/**
 * What the page can tell the panel about one actor. Everything is optional. A `path` names a value in the context or
 * in an event, such as `context.round.moves.0` or `event.square`.
 */
export interface ActorGuide {
  title?: string
  /** Names of fields to mask, beside the usual ones. Without this, the host's are used. */
  mask?: Host['mask']
  samples?: Samples
  /** Whether the actor is offered no buttons at all. */
  isWatchOnly?: boolean
  /** Whether the context means nothing, so that neither it nor its changes are shown. */
  hidesContext?: boolean
  /** A sentence that is shown with the events, such as what sending one costs. */
  note?: string
  /** Whether a value would give a game away. It is then hidden, with all inside it, until the person asks. */
  isSecret?(this: void, path: string, snapshot: ActorSnapshot): boolean
  /** Gives a value in the form in which people know it, or returns undefined to leave it as it is. */
  translate?(this: void, path: string, value: unknown, snapshot: ActorSnapshot): string | undefined
  /** Checks an event that was typed as JSON, and returns the one to send. It throws a sentence to refuse it. */
  readEvent?: (typed: AnyEventObject, snapshot: AnyMachineSnapshot) => AnyEventObject
  /** Says in a sentence why a guard was false for an event, where the page knows more than the guard's comment. */
  whyRefused?: (event: AnyEventObject, snapshot: AnyMachineSnapshot) => string | undefined
  /** Takes the place of `actor.send`. */
  send?: (event: AnyEventObject) => void
  /** Rebuilds the moments that led to one in which a saved or linked game arrived whole. Most moments have none. */
  momentsBefore?: (moment: Moment) => Omit<Moment, 'number'>[]
  /** The steps, worded for the state that the actor is in now. */
  walkthrough?(this: void, snapshot: ActorSnapshot): readonly WalkthroughStep[]
}

/** A moment that the History slider rests on. */
export interface Past {
  /** The number of that moment. */
  number: number
  /** The event that had just arrived, as people read it. */
  event: string
  /** Whether a guide rebuilt that moment. Nothing is then known of what other actors were doing. */
  isRebuilt: boolean
  /** Returns undefined for an actor that had not started, or whose log no longer goes back so far. */
  snapshotOf: (actor: AnyActorRef) => ActorSnapshot | undefined
}

/** What the panel needs from the page that shows it. */
export interface Host {
  layOut: (chart: ChartState) => LayOut
  /** Whether `layOut` can lay out a chart that it has never seen. Without this, focusing on a state dims the others. */
  laysOutAnyChart?: boolean
  /** Whether a folded state opens when the machine enters it. */
  unfoldsOnEntry?: boolean
  loadSources: (machine: AnyStateMachine) => Promise<FindSource>
  /** Opens a source's file in the person's editor. Without this, the file's name is plain text. */
  openInEditor?: (file: string, line: number) => Promise<void>
  /**
   * The page's promise that its guards have no side effects, and that it never changes a context in place. The panel
   * then runs guards to dim the buttons of events that would be refused.
   */
  isPure?: boolean
  /** Names of fields to mask, beside those that look like passwords, tokens and secrets. */
  mask?: readonly (string | RegExp)[]
  /** This is called once for each running actor, whether it has a chart or not. */
  guide?: (actor: AnyActorRef) => ActorGuide
  /** The actor to show until the person chooses one. Without this it is the newest root actor. */
  mainActor?: () => AnyActorRef | undefined
  /** Whether the timeline is folded until the person opens it. */
  foldsTimeline?: () => boolean
  /** A sentence for the foot of the panel. */
  footnote?: () => string | undefined
  /** Without this, the walk-through starts only when the person asks for it. */
  walkthrough?: { wasSeen: () => boolean; markSeen: () => void }
}
