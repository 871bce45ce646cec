import type { ChartState, ChartTransition } from '../chart/model.ts'
import { partKey } from '../source/definitions.ts'
import type { Change, StateDiff, TransitionDiff } from './compare.ts'
import { SIGNS } from './text.ts'

/** One chart that holds both revisions. */
export interface Merged {
  chart: ChartState
  /** By the `partKey` of a state or a transition. */
  changes: Map<string, Change>
}

/** A transition that leads somewhere else now is drawn twice, so that the old arrow shows too. */
function listDrawn({ before, after, change }: TransitionDiff): [ChartTransition, Change | undefined][] {
  if (!after) return before ? [[before, change]] : []
  const isRetargeted = before && before.targets.toSorted().join() !== after.targets.toSorted().join()
  return isRetargeted
    ? [
        [before, 'removed'],
        [after, 'added'],
      ]
    : [[after, change]]
}

/** The signs are made a part of the names, so that the layout leaves room for them. */
export function mergeRevisions(root: StateDiff): Merged {
  const changes = new Map<string, Change>()

  function mergeTransition([transition, change]: [ChartTransition, Change | undefined]): ChartTransition {
    if (!change) return transition
    const id = change === 'removed' ? `${transition.id} removed` : transition.id
    changes.set(partKey({ kind: 'transition', id }), change)
    const trigger = [SIGNS[change], transition.order && `${transition.order}.`, transition.trigger]
    return { ...transition, id, trigger: trigger.filter(Boolean).join(' '), order: undefined }
  }

  function mergeState({ before, after, change, transitions, children }: StateDiff): ChartState {
    const state = (after ?? before) as ChartState
    if (change) changes.set(partKey({ kind: 'state', id: state.path }), change)
    return {
      ...state,
      name: change ? `${SIGNS[change]} ${state.name}` : state.name,
      transitions: transitions.flatMap(listDrawn).map(mergeTransition),
      children: children.map(mergeState),
    }
  }

  return { chart: mergeState(root), changes }
}
