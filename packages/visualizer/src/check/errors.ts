import type { ChartInvoke, ChartState } from '../chart/model.ts'
import { nameState, type Finding } from './finding.ts'
import type { Tree } from './tree.ts'

const matches = (descriptor: string, event: string): boolean =>
  descriptor === event ||
  descriptor === '*' ||
  (descriptor.endsWith('.*') && `${event}.`.startsWith(descriptor.slice(0, -1)))

/**
 * An actor that is provided elsewhere is taken for a promise if the state waits for its result. A stand-in, whose name is
 * in angle quotes, could be anything.
 */
const isPromise = (state: ChartState, { logic, actorId, name }: ChartInvoke): boolean =>
  logic
    ? logic === 'promise'
    : !name.startsWith('‹') && state.transitions.some(({ event }) => event === `xstate.done.actor.${actorId}`)

/** A state that is left as soon as it is entered stops its actors before they can fail. */
const isLeftAtOnce = (tree: Tree, state: ChartState): boolean =>
  (state.type === 'final' && tree.parentOf(state) === tree.root) ||
  (state.type === 'atomic' &&
    state.transitions.some(({ event, guard, targets }) => event === '' && !guard && targets.length > 0))

/** The error is an event like any other, so any state that is active at the time may take it. */
function isHandled(tree: Tree, state: ChartState, { actorId }: ChartInvoke): boolean {
  const error = `xstate.error.actor.${actorId}`
  return tree.states.some(
    (other) =>
      other.transitions.some(({ event }) => matches(event, error)) && tree.canBeActiveTogether(state, other),
  )
}

export function findUnhandledErrors(tree: Tree, state: ChartState): Finding[] {
  if (isLeftAtOnce(tree, state)) return []
  return state.invokes
    .filter((invoke) => invoke.actorId && isPromise(state, invoke) && !isHandled(tree, state, invoke))
    .map(({ id, name, logic }) => ({
      rule: 'unhandled-error',
      part: { kind: 'actor', id },
      state: state.path,
      message:
        `Nothing handles an error of "${name}", which ${nameState(state.path)} invokes. ` +
        `If it ${logic ? 'rejects' : 'fails'}, the machine stops.`,
    }))
}
