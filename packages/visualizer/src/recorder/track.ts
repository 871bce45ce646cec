import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyTransitionDefinition,
} from 'xstate'
import type { ChartState, Source } from '../chart/model.ts'
import type { Finding } from '../check/finding.ts'
import type { Explanation } from '../explain/explanation.ts'

export type Status = 'active' | 'done' | 'error' | 'stopped'

/** What the panel reads of any actor's snapshot. For a running machine, this is XState's own snapshot. */
export interface ActorSnapshot {
  status: Status
  context?: unknown
  output?: unknown
  error?: unknown
  /** The paths of the active states, parents first. Only a saved recording has them here. */
  savedStates?: readonly string[]
}

/** One round of transitions. An event causes one, and each `always` or raised event after it causes another. */
export interface Step {
  event: AnyEventObject
  transitions: readonly AnyTransitionDefinition[]
  snapshot: AnyMachineSnapshot
}

/** Who an actor is. It holds nothing large, so a log can name a sender without keeping it in memory. */
export interface Identity {
  /** No two actors have the same key. */
  key: string
  /** The actor's own id, which XState makes up if it was given none. */
  id: string
  /** The id, unless that was made up. Then it is the name of its logic, or else its kind. */
  name: string
  /** The id of its machine, or the name of its logic. Actors that run the same logic share it. */
  group: string
  kind: 'machine' | 'promise' | 'callback' | 'transition' | 'observable' | 'custom'
}

/** One event, and everything that it set off in the actor that received it. */
export interface Moment {
  /** This rises as moments end, across all actors, and so says what each actor had done by then. */
  number: number
  /** The number of the last moment to end before this one began. Others end meanwhile if it sends them events. */
  beganAfter?: number
  /** This rises as events are sent, across all actors. */
  order: number
  /** When the event was sent, in milliseconds since 1970. */
  time: number
  /** An event that came from outside the actor system has no sender. */
  sender?: Identity
  event: AnyEventObject
  /** The moment in which an actor starts has nothing before it. */
  before?: ActorSnapshot
  after: ActorSnapshot
  steps: readonly Step[]
  /** Whether the actor started from a saved snapshot, and so entered no state. */
  isRestored?: boolean
  /** Whether the page made this moment afterwards, by playing a saved game again. It was not seen to happen. */
  isRebuilt?: boolean
  /** How many moments just before this one are no longer kept. */
  droppedBefore?: number
  /** This is worked out when it is first asked for. A saved recording has it already. */
  explanation?: Explanation
}

/** What a saved recording holds in place of a machine. */
export interface SavedChart {
  chart: ChartState
  /** By `partKey`. */
  sources: Partial<Record<string, Source>>
  json: string
  /** What `statechart check` found, which knows more than the chart. Without this, the panel checks the chart itself. */
  findings?: Finding[]
}

/** What is known about one actor, whether it is running or has ended. */
export interface Track extends Identity {
  parent?: Track
  input: unknown
  /** The oldest moment comes first. */
  log: readonly Moment[]
  /** This is later than the last moment's snapshot if ticks have passed since. */
  snapshot: ActorSnapshot
  /** A saved recording has neither the actor nor its machine. */
  actor?: AnyActorRef
  machine?: AnyStateMachine
  saved?: SavedChart
}

/** The actors that the panel shows, whether they are running or were read from a file. */
export interface Recording {
  /** In the order in which they started. */
  tracks: ReadonlySet<Track>
  /** Says why nothing can be recorded, if so. */
  problem?: string
  /** Calls the listener after every event, and returns the function that stops doing so. */
  subscribe?: (listener: (change: { isLogged: boolean }) => void) => () => void
  /** Forgets every actor that has ended. */
  dropEnded?: () => void
}

/**
 * The last moment of a log that had begun by the end of the moment with this number, in any actor's log. There is none
 * if the actor had not started, or if that moment may be among those that are no longer kept.
 */
export function findMoment(log: readonly Moment[], number: number): Moment | undefined {
  // A rebuilt moment lies inside the time of the one that it led to, and must not be taken for that.
  const own = log.findLast((moment) => moment.number === number)
  if (own) return own
  const index = log.findLastIndex(
    (moment) => moment.number <= number || (moment.beganAfter ?? number) < number,
  )
  const isSure = !log[index + 1]?.droppedBefore || (log[index]?.number ?? 0) >= number
  return isSure ? log[index] : undefined
}
