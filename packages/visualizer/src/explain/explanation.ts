import type { ChartCall, ChartTransition } from '../chart/model.ts'

export interface Verdict {
  transition: ChartTransition
  guard: ChartCall
  isTrue: boolean
}

export interface ActionRun extends ChartCall {
  /** The chart names the action, but the machine has no code for it, so nothing ran. */
  isMissing?: boolean
}

/** Why an event does nothing. */
export type Refusal =
  | { code: 'guardsFalse'; verdicts: Verdict[] }
  | { code: 'notTaken' }
  | { code: 'ignored'; state: string }
  | { code: 'stopped' }

/**
 * What the panel cannot know about a moment: which guards and actions ran before a `crash`, whether `someGuards` ran
 * and what they said, or anything at all of a machine whose steps are `unexpected`.
 */
export type Doubt = 'crash' | 'someGuards' | 'unexpected'

/** What a machine did with an event. It is plain data, so a recording can hold it. */
export interface Explanation {
  /** The guards that ran, in order. */
  verdicts: Verdict[]
  taken: ChartTransition[]
  actions: ActionRun[]
  refusal?: Refusal
  doubt?: Doubt
}
