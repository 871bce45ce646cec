import type { AnyStateNode, AnyTransitionDefinition } from 'xstate'

/** Says whether a transition's guard held. Guards are never run again, because one may give another answer now. */
type Passes = (transition: AnyTransitionDefinition) => boolean

const matches = (pattern: string, type: string): boolean =>
  pattern === '*' || (pattern.endsWith('.*') && `${type}.`.startsWith(pattern.slice(0, -1)))

/** A state's own transitions for an event: those that name it, and then the wildcards, longest first. */
function candidates(state: AnyStateNode, type: string): AnyTransitionDefinition[] {
  if (type === '') return state.always ?? []
  const wildcards = [...state.transitions.keys()].filter((key) => key !== type && matches(key, type))
  return [type, ...wildcards.sort((a, b) => b.length - a.length)].flatMap(
    (key) => state.transitions.get(key) ?? [],
  )
}

/**
 * Lists the transitions that XState tries for an event, in its order. The empty type stands for `always`. The
 * innermost active states go first, and each stops at its first transition that passes. A parent is asked about an
 * event only if none of its children took it, but about `always` for each child that did not.
 */
export function listTried(
  active: readonly AnyStateNode[],
  type: string,
  passes: Passes,
): AnyTransitionDefinition[] {
  const tried: AnyTransitionDefinition[] = []

  function isTakenIn(state: AnyStateNode): boolean {
    const inChildren = active.filter(({ parent }) => parent === state).map(isTakenIn)
    if (inChildren.includes(true) && (type !== '' || !inChildren.includes(false))) return true
    return candidates(state, type).some((transition) => {
      tried.push(transition)
      return passes(transition)
    })
  }

  active.filter(({ parent }) => !parent).forEach(isTakenIn)
  return tried
}

const isInside = (state: AnyStateNode, ancestor: AnyStateNode): boolean =>
  state.parent !== undefined && (state.parent === ancestor || isInside(state.parent, ancestor))

/** Whether a transition leaves or enters a state, if that state is active before or after it. */
export function crosses(transition: AnyTransitionDefinition, state: AnyStateNode): boolean {
  const { source, target: targets = [], reenter } = transition
  if (targets.length === 0) return false
  if (!reenter && targets.every((target) => target === source || isInside(target, source)))
    return isInside(state, source)
  let around = source.parent
  while (around && !targets.every((target) => around && isInside(target, around))) around = around.parent
  return around ? isInside(state, around) : reenter || state.parent !== undefined
}

/** The states that a machine starts in, before any `always` moves it on. */
export function initialStates(state: AnyStateNode): AnyStateNode[] {
  const children = state.type === 'compound' ? state.initial.target : Object.values(state.states)
  return [state, ...children.filter(({ type }) => type !== 'history').flatMap(initialStates)]
}
