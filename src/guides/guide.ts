import type { ActorGuide } from 'crosshatch-visualizer/panel'
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate'
import type { Payloads } from './payloads.ts'

/** What the panel needs to know about one chart. It stands apart, so that the chart and the panel never import each other. */
export interface Guide extends Omit<ActorGuide, 'title' | 'send' | 'readEvent'> {
  title: (actor: AnyActorRef) => string
  /** The fields of each event that has any. */
  payloads?: Payloads
  /** The events that only another actor can truthfully send. With `all`, the chart can only be watched. */
  internal?: readonly string[] | 'all'
  /** Gives a reason if an event may not be sent from the panel just now. */
  forbid?: (type: string, snapshot: AnyMachineSnapshot) => string | undefined
  /** The events that start a round or play in it. Sending one from the panel makes the round practice. */
  moves?: readonly string[]
  /** Events that start a round and leave the last one to be resumed later. Only the new round becomes practice. */
  starts?: readonly string[]
  /** Whether its values, and those of the actors under it, must not be read once it has ended. */
  isPrivate?: boolean
  /** Gives a reason if a game's screen must not be shown again once it has been left. */
  whyPrivate?: (snapshot: AnyMachineSnapshot) => string | undefined
}

/** Guides by the id of their machine. A game exports its own from `guide.ts` in its folder. */
export type Guides = Record<string, Guide>

/** The events that the app sends to every game when storage changes. */
export const FROM_STORAGE = ['PROFILE', 'STATISTICS_RESET']

/** Whether a path such as `event.save.settings` passes through a field with one of these names. */
export const passesThrough = (path: string, ...names: string[]): boolean =>
  path.split('.').some((name) => names.includes(name))
