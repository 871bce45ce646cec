import type { Expression } from '#ui/expressions.ts'

/** What the status says, and how the defender looks as it does. */
export interface Status {
  headline: string
  detail: string
  expression: Expression
}
