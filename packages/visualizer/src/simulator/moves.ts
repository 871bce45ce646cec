import type { ChartState } from '../chart/model.ts'
import type { SavedChart } from '../recorder/track.ts'
import { TRY_ALWAYS, type Written } from './machine.ts'

/** Something that the person can make happen. */
export interface Move {
  kind: 'event' | 'resolve' | 'reject' | 'snapshot' | 'timer' | 'always'
  /** The type of the event that it sends. */
  type: string
  /** The name of the event, the actor or the timer. */
  name: string
}

const INVOKE_MOVES = [
  ['resolve', 'xstate.done.actor.'],
  ['reject', 'xstate.error.actor.'],
  ['snapshot', 'xstate.snapshot.'],
] as const

function movesOf(state: ChartState, invokeIds: string[]): Move[] {
  const ofActors = state.invokes.flatMap(({ name }, index) =>
    INVOKE_MOVES.map(([kind, prefix]): Move => ({ kind, type: `${prefix}${invokeIds[index]}`, name })),
  )
  const own = state.transitions.flatMap(({ event, trigger }): Move[] => {
    if (event === '') return [{ kind: 'always', type: TRY_ALWAYS, name: trigger }]
    if (event.startsWith('xstate.after')) return [{ kind: 'timer', type: event, name: trigger }]
    // XState itself tells a state that it is done.
    if (event.startsWith('xstate.done.state') || ofActors.some(({ type }) => type === event)) return []
    return [{ kind: 'event', type: event.replace(/\*$/, '(other)'), name: event }]
  })
  const isHandled = ({ type }: Move): boolean => state.transitions.some(({ event }) => event === type)
  return [...ofActors.filter((move) => move.kind !== 'snapshot' || isHandled(move)), ...own]
}

/** The moves that each state offers while it is active, by its path. */
export function listMoves({ chart, json }: SavedChart): Map<string, Move[]> {
  const moves = new Map<string, Move[]>()
  // These are the ids that XState makes up for the states and actors that have none.
  function visit(state: ChartState, madeUpId: string, written: Written = {}): void {
    const invokeIds = (written.invoke ?? []).map(({ id }, index) => id ?? `${index}.${written.id || madeUpId}`)
    moves.set(state.path, movesOf(state, invokeIds))
    for (const child of state.children) visit(child, `${madeUpId}.${child.name}`, written.states?.[child.name])
  }
  const root = JSON.parse(json) as Written
  visit(chart, root.id || '(machine)', root)
  return moves
}
