import { findState } from './findState.ts'
import { listStates, listTransitions, type ChartState, type ChartTransition } from './model.ts'

export interface Focus {
  /** A state's path, or its key if no other state has that key. The default is the whole chart. */
  state?: string
  /** How many levels are shown inside that state. The default is all of them. */
  depth?: number
}

const pathsIn = (state: ChartState, depth = Infinity): string[] => [
  state.path,
  ...(depth > 0 ? state.children.flatMap((child) => pathsIn(child, depth - 1)) : []),
]

/** The paths of the states around one that enter it whenever they are entered, as its parent does if it is the initial state. */
function listEntrances(chart: ChartState, state: ChartState): string[] {
  const parent = listStates(chart).find(({ children }) => children.includes(state))
  const entersIt = parent && (parent.type === 'parallel' || parent.initial === state.path)
  return entersIt ? [parent.path, ...listEntrances(chart, parent)] : []
}

/** Moves the ends of a transition to the states that stand for them. One that is wholly folded away gives nothing. */
function reattach(transition: ChartTransition, shownAs: (path: string) => string): ChartTransition[] {
  const source = shownAs(transition.source)
  const isFoldedAway = (target: string): boolean =>
    shownAs(target) === source && (target !== source || transition.source !== source)
  const targets = [...new Set(transition.targets.filter((target) => !isFoldedAway(target)).map(shownAs))]
  const staysInShownState = transition.targets.length === 0 && source === transition.source
  return targets.length > 0 || staysInShownState ? [{ ...transition, source, targets }] : []
}

/**
 * The part of a chart around one state: its insides, the states around it, and its neighbours, which are the states that
 * lead into it and those that it leads to. A transition of a state around it is one of its ways out. Paths and ids stay
 * as they are, and each state counts in `omitted` what was left out of it.
 */
export function focusChart(chart: ChartState, { state, depth }: Focus): ChartState {
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 0))
    throw new Error(`the depth must be a whole number, 0 or more, but it is ${depth}`)
  if (state === undefined && depth === undefined) return chart

  const parents = new Map(
    listStates(chart).flatMap(({ path, children }) => children.map((child) => [child.path, path] as const)),
  )
  const addWithAncestors = (paths: Set<string>, first: string): Set<string> => {
    for (let path = first; !paths.has(path); path = parents.get(path) ?? path) paths.add(path)
    return paths
  }

  const centre = state === undefined ? chart : findState(chart, state)
  const inside = new Set(pathsIn(centre))
  const around = addWithAncestors(new Set(), centre.path)
  const entrances = listEntrances(chart, centre)
  const transitions = listTransitions(chart).filter(
    ({ source, targets }) =>
      inside.has(source) ||
      targets.some((target) => inside.has(target) || entrances.includes(target) || around.has(source)),
  )
  const shown = new Set([...around, ...pathsIn(centre, depth)])
  for (const { source, targets } of transitions)
    for (const end of [source, ...targets]) if (!inside.has(end)) addWithAncestors(shown, end)

  const shownAs = (path: string): string =>
    shown.has(path) ? path : shownAs(parents.get(path) ?? chart.path)
  const bySource = new Map([...shown].map((path): [string, ChartTransition[]] => [path, []]))
  for (const transition of transitions.flatMap((each) => reattach(each, shownAs)))
    bySource.get(transition.source)?.push(transition)

  function prune(each: ChartState): ChartState {
    const omitted = each.children.filter(({ path }) => !shown.has(path)).flatMap(listStates).length
    return {
      ...each,
      initial: each.initial !== undefined && shown.has(each.initial) ? each.initial : undefined,
      transitions: bySource.get(each.path) ?? [],
      children: each.children.filter(({ path }) => shown.has(path)).map(prune),
      ...(omitted > 0 && { omitted }),
    }
  }
  return prune(chart)
}

export const PICTURE_LIMITS = { states: 5000, transitions: 20_000 }

/** Throws if a machine has too many states or transitions for its picture to be of any use. */
export function refuseIfTooMany(name: string, count: number, things: keyof typeof PICTURE_LIMITS): void {
  const most = PICTURE_LIMITS[things]
  if (count > most)
    throw new Error(
      `${name} has ${count.toLocaleString('en')} ${things}, and a picture holds at most ${most.toLocaleString('en')}; draw a part of it with --depth or --state`,
    )
}

export function refuseIfTooLarge(chart: ChartState): void {
  refuseIfTooMany(chart.name, listStates(chart).length - 1, 'states')
  refuseIfTooMany(chart.name, listTransitions(chart).length, 'transitions')
}
