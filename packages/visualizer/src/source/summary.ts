import {
  listStates,
  transitionLabel,
  type ChartCall,
  type ChartPart,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'

export interface NamedPart extends ChartPart {
  name: string
}

/** Other parts that are worth a click, under the role that they have for this one. */
export interface Relation {
  role: 'from' | 'to' | 'guard' | 'actions' | 'entry' | 'exit' | 'invokes' | 'usedBy'
  parts: NamedPart[]
}

/** What the chart alone says about a part, before any source has loaded. */
export interface PartSummary extends NamedPart {
  description?: string
  relations: Relation[]
}

const nameCalls = (kind: ChartPart['kind'], calls: ChartCall[]): NamedPart[] =>
  calls.map((call) => ({ kind, ...call }))

const nameState = (root: ChartState, path: string): NamedPart => ({
  kind: 'state',
  id: path,
  name: path || root.name,
})

/** Summarises a state or a transition, and then each guard, action and actor that it uses. */
function withCalls(owner: NamedPart, description: string | undefined, relations: Relation[]): PartSummary[] {
  const calls = relations.flatMap(({ parts }) => parts).filter(({ kind }) => kind !== 'state')
  return [
    { ...owner, description, relations: relations.filter(({ parts }) => parts.length > 0) },
    ...calls.map((call): PartSummary => ({ ...call, relations: [{ role: 'usedBy', parts: [owner] }] })),
  ]
}

const summariseTransition = (root: ChartState, transition: ChartTransition): PartSummary[] =>
  withCalls(
    { kind: 'transition', id: transition.id, name: transitionLabel(transition) },
    transition.description,
    [
      { role: 'from', parts: [nameState(root, transition.source)] },
      { role: 'to', parts: transition.targets.map((target) => nameState(root, target)) },
      { role: 'guard', parts: nameCalls('guard', transition.guard ? [transition.guard] : []) },
      { role: 'actions', parts: nameCalls('action', transition.actions) },
    ],
  )

const summariseState = (root: ChartState, state: ChartState): PartSummary[] =>
  withCalls(nameState(root, state.path), state.description, [
    { role: 'entry', parts: nameCalls('action', [...state.entry, ...state.initialActions]) },
    { role: 'exit', parts: nameCalls('action', state.exit) },
    { role: 'invokes', parts: nameCalls('actor', state.invokes) },
  ])

/** Every part of a chart. */
export const summariseParts = (root: ChartState): PartSummary[] =>
  listStates(root).flatMap((state) => [
    ...summariseState(root, state),
    ...state.transitions.flatMap((transition) => summariseTransition(root, transition)),
  ])
