import { LEAST_CHOICES, LENGTHS, MOST_CHOICES, type Draft } from '#machines/choices/rules/question.ts'
import { counted, tidy } from '../text.ts'

export const USUAL_DIFFICULTY = 2

/** A question as a format's reader found it, or the reason why it is of no use. */
export type Reading = Draft | { reason: string }

export type Entry = Reading & { line: number }

const OPTIONAL = ['id', 'topic', 'advice', 'explanation'] as const

function lengthFault(name: string, text: string | undefined, most: number): string | undefined {
  if (text === undefined || text.length <= most) return undefined
  return `${name} has ${counted(text.length)} characters, and the most is ${counted(most)}.`
}

function faultOf(draft: Draft): string | undefined {
  const { text, choices } = draft
  const right = choices.filter((choice) => choice.correct).length
  if (text === '') return 'The question has no text.'
  if (choices.length < LEAST_CHOICES) return `It has fewer than ${LEAST_CHOICES} answers.`
  if (right === 0) return 'No answer is marked as correct.'
  if (right > 1) return 'It has more than one correct answer.'
  if (choices.length > MOST_CHOICES)
    return `It has ${choices.length} answers, and the most is ${MOST_CHOICES}.`
  if (choices.some((choice) => choice.text === '')) return 'One of its answers has no text.'
  return [
    lengthFault('The question', text, LENGTHS.text),
    ...choices.map((choice, index) => lengthFault(`Answer ${index + 1}`, choice.text, LENGTHS.choice)),
    ...OPTIONAL.map((field) => lengthFault(`The ${field}`, draft[field], LENGTHS[field])),
  ].find(Boolean)
}

/** Tidies a question and holds it to the game's rules, whatever format it came in. */
export function checked(entry: Entry): Entry {
  if ('reason' in entry) return entry
  const { line, difficulty } = entry
  const choices = entry.choices.map(({ text, correct }) => ({ text: tidy(text), correct }))
  const draft: Draft = { text: tidy(entry.text), choices, difficulty }
  for (const field of OPTIONAL) {
    const value = tidy(entry[field] ?? '')
    if (value !== '') draft[field] = value
  }
  const reason = faultOf(draft)
  return reason ? { line, reason } : { ...draft, line }
}
