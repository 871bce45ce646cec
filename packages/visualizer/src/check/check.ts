import { transitionLabel, type ChartState, type FindSource, type Source } from '../chart/model.ts'
import { findUnhandledErrors } from './errors.ts'
import { nameState, type Finding } from './finding.ts'
import { isIgnored } from './ignores.ts'
import { findLoops } from './loops.ts'
import { findReachable } from './reach.ts'
import { findShadow, Tree } from './tree.ts'

export type { Finding, Rule } from './finding.ts'

/** Only the outermost dead state is reported. A history state is never active, so it is not reported at all. */
function findUnreachable(tree: Tree, reachable: Set<ChartState>, state: ChartState): Finding[] {
  const parent = tree.parentOf(state)
  if (reachable.has(state) || state.type === 'history' || !parent || !reachable.has(parent)) return []
  const isTargeted = tree.states.some(({ transitions }) =>
    transitions.some(({ targets }) => targets.includes(state.path)),
  )
  const reason =
    parent.initial === state.path
      ? `it is the initial state of ${nameState(parent.path)}, but every way in leads to another`
      : isTargeted
        ? 'the transitions that lead to it are never taken'
        : 'no transition leads to it'
  const message = `The state ${nameState(state.path)} is never entered: ${reason}.`
  return [{ rule: 'unreachable-state', part: { kind: 'state', id: state.path }, state: state.path, message }]
}

const findShadowed = (state: ChartState): Finding[] =>
  state.transitions.flatMap((transition): Finding[] => {
    const shadow = findShadow(state, transition)
    if (!shadow) return []
    const label = transitionLabel({ ...transition, order: undefined })
    const message = `In ${nameState(state.path)}, branch ${transition.order} of ${label} is never taken: branch ${shadow.order} has no guard.`
    return [
      {
        rule: 'shadowed-transition',
        part: { kind: 'transition', id: transition.id },
        state: state.path,
        message,
      },
    ]
  })

/** XState does not look a history state's default up until it is needed, so a machine can be made with a wrong one. */
const findMissingDefaults = (tree: Tree, { path, historyDefault = [] }: ChartState): Finding[] =>
  historyDefault
    .filter((target) => tree.find([target]).length === 0)
    .map((target) => ({
      rule: 'missing-target',
      part: { kind: 'state', id: path },
      state: path,
      message: `The default of the history state ${nameState(path)} is "${target}", which does not exist.`,
    }))

/** Where a finding is written: at its part, or at its state if the part has no known place. */
export function placeOf({ part, state }: Finding, findSource: FindSource): Source['use'] {
  const own = part.kind === 'actor' ? findSource(part)?.use : findSource(part)
  return own?.file ? own : findSource({ kind: 'state', id: state })
}

/** Finds what is certainly wrong with a chart. With sources, it leaves out what a comment silences. */
export function checkChart(chart: ChartState, findSource?: FindSource): Finding[] {
  const tree = new Tree(chart)
  const reachable = findReachable(tree)
  const findings = tree.states.flatMap((state) => [
    ...findUnreachable(tree, reachable, state),
    ...findMissingDefaults(tree, state),
    ...findShadowed(state),
    ...(reachable.has(state) ? findUnhandledErrors(tree, state) : []),
  ])
  return [...findings, ...findLoops(tree, reachable)].filter(
    (finding) => !findSource || !isIgnored(finding.rule, placeOf(finding, findSource)?.ignores),
  )
}
