import type { ChartPart } from '../chart/model.ts'

export type Rule =
  'unreachable-state' | 'shadowed-transition' | 'unhandled-error' | 'missing-target' | 'always-loop'

/** Something in a chart that is certainly dead, or that stops the machine. */
export interface Finding {
  rule: Rule
  part: ChartPart
  /** The path of the state that the part belongs to. */
  state: string
  /** An English sentence that names the state. */
  message: string
}

export const nameState = (path: string): string => (path ? `"${path}"` : 'the root state')
