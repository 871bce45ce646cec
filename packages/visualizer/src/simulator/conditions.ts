import type { ChartCall } from '../chart/model.ts'
import type { StateValue } from 'xstate'

/** A guard whose answer the person chooses. */
export interface Question {
  /** Guards that have the same name answer alike. */
  name: string
  /** The id of a guard in the chart that asks it. */
  guard: string
}

/** A guard, taken apart into the questions that it asks. */
export type Condition =
  | { kind: 'question'; question: Question }
  | { kind: 'stateIn'; value: StateValue }
  | { kind: 'and' | 'or' | 'not'; parts: Condition[] }

/** Splits at the commas that are outside brackets and quotes. It gives nothing if the brackets do not match. */
function splitArguments(text: string): string[] | undefined {
  const parts: string[] = []
  let [depth, start] = [0, 0]
  for (const { 0: token, index } of text.matchAll(/(["'`])(?:\\.|(?!\1).)*\1|[()[\]{},]/g)) {
    if ('([{'.includes(token)) depth++
    else if (')]}'.includes(token) && --depth < 0) return undefined
    else if (token === ',' && depth === 0) {
      parts.push(text.slice(start, index).trim())
      start = index + 1
    }
  }
  return depth === 0 ? [...parts, text.slice(start).trim()] : undefined
}

function readStateValue(text: string): StateValue | undefined {
  try {
    return JSON.parse(text) as StateValue
  } catch {
    return undefined
  }
}

function parse(name: string, guard: string): Condition {
  const [, kind, inside = ''] = /^(and|or|not|stateIn)\((.*)\)$/s.exec(name) ?? []
  const value = kind === 'stateIn' ? readStateValue(inside) : undefined
  if (value !== undefined) return { kind: 'stateIn', value }
  const parts = splitArguments(inside)
  if (parts && (kind === 'and' || kind === 'or' || kind === 'not'))
    return { kind, parts: parts.map((part) => parse(part, guard)) }
  return { kind: 'question', question: { name, guard } }
}

/** Reads a guard's label, so that `not(isReady)` always answers against `isReady`. */
export const readCondition = ({ id, name }: ChartCall): Condition => parse(name, id)

export function listQuestions(condition: Condition): Question[] {
  if (condition.kind === 'stateIn') return []
  return condition.kind === 'question' ? [condition.question] : condition.parts.flatMap(listQuestions)
}
