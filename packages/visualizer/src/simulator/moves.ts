import type { ChartInvoke, ChartState, ChartTransition } from '../chart/model.ts'
import { TRY_ALWAYS } from './machine.ts'

/** Something that the person can make happen. */
export interface Move {
  kind: 'event' | 'resolve' | 'reject' | 'timer' | 'always'
  /** The type of the event that it sends. */
  type: string
  /** The name of the event, the actor or the timer. */
  name: string
  /** The id of the actor or the timer that it ends, until its state is entered again. */
  ends?: string
}

/** Any actor can fail, but a callback or a reducer never finishes. */
const movesOfActor = ({ name, actorId, logic }: ChartInvoke): Move[] => [
  ...(logic === 'callback' || logic === 'transition'
    ? []
    : [{ kind: 'resolve' as const, type: `xstate.done.actor.${actorId}`, name, ends: actorId }]),
  { kind: 'reject', type: `xstate.error.actor.${actorId}`, name, ends: actorId },
]

function movesOfTransition({ event, trigger, cause, invoke }: ChartTransition): Move[] {
  if (event === '') return [{ kind: 'always', type: TRY_ALWAYS, name: trigger }]
  if (cause === 'after') return [{ kind: 'timer', type: event, name: trigger, ends: event }]
  // XState itself tells a state that it is done, and the state's own actors have their moves already.
  if (event.startsWith('xstate.done.state.') || (invoke !== undefined && cause !== 'actorSnapshot')) return []
  return [{ kind: 'event', type: event.replace(/(?<=^|\.)\*$/, '(other)'), name: trigger }]
}

/** The moves that a state offers while it is active. */
export const listMoves = ({ invokes, transitions }: ChartState): Move[] => [
  ...invokes.flatMap(movesOfActor),
  ...transitions.flatMap(movesOfTransition),
]
