import type { StateValue } from 'xstate'
import type { ChartState, ChartTransition } from '../chart/model.ts'
import { t } from '../text/simulator.ts'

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

function parse(name: string, ask: (name: string) => Question): Condition {
  const [, kind, inside = ''] = /^(and|or|not|stateIn)\((.*)\)$/s.exec(name) ?? []
  const value = kind === 'stateIn' ? readStateValue(inside) : undefined
  if (value !== undefined) return { kind: 'stateIn', value }
  const parts = splitArguments(inside)
  if (parts && (kind === 'and' || kind === 'or' || kind === 'not'))
    return { kind, parts: parts.map((part) => parse(part, ask)) }
  return { kind: 'question', question: ask(name) }
}

/** Reads the label of a transition's guard, so that `not(isReady)` always answers against `isReady`. */
export function readCondition(
  { event, guard, order }: ChartTransition,
  source: ChartState,
): Condition | undefined {
  if (!guard) return undefined
  // The guards that one function makes, such as `hasRole('admin')` and `hasRole('guest')`, have the same label. If
  // they answered alike, only the first of their branches could be taken.
  const first = source.transitions.find((each) => each.event === event && each.guard?.name === guard.name)
  const isRepeated = guard.fingerprint !== undefined && first?.guard !== guard
  return parse(guard.name, (name) => ({
    name: isRepeated ? t('guards.repeated', { name, order }) : name,
    guard: guard.id,
  }))
}

export function listQuestions(condition: Condition): Question[] {
  if (condition.kind === 'stateIn') return []
  return condition.kind === 'question' ? [condition.question] : condition.parts.flatMap(listQuestions)
}
