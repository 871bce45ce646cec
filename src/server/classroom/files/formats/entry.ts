import type { QuestionFault, RowFault } from '#machines/choices/faults.ts'
import {
  findRepeatedChoice,
  LEAST_CHOICES,
  LENGTHS,
  MOST_CHOICES,
  type Draft,
} from '#machines/choices/rules/question.ts'
import { excerpt, tidy } from '../text.ts'

export const DEFAULT_DIFFICULTY = 2

/** A question as a format's reader found it, or why it cannot be used. */
export type ParsedQuestion = Draft | { fault: QuestionFault | RowFault }

export type Entry = ParsedQuestion & { line: number }

const OPTIONAL = ['id', 'topic', 'advice', 'explanation'] as const

function findLengthFault(draft: Draft): QuestionFault | undefined {
  if (draft.text.length > LENGTHS.text)
    return { code: 'questionTooLong', values: { length: draft.text.length, most: LENGTHS.text } }
  for (const [index, { text }] of draft.choices.entries()) {
    if (text.length > LENGTHS.choice)
      return {
        code: 'answerTooLong',
        values: { answer: index + 1, length: text.length, most: LENGTHS.choice },
      }
  }
  for (const field of OPTIONAL) {
    const length = draft[field]?.length ?? 0
    if (length > LENGTHS[field]) return { code: `${field}TooLong`, values: { length, most: LENGTHS[field] } }
  }
  return undefined
}

function findFault(draft: Draft): QuestionFault | undefined {
  const { text, choices } = draft
  const correctCount = choices.filter((choice) => choice.correct).length
  if (text === '') return { code: 'noQuestionText' }
  if (choices.length < LEAST_CHOICES) return { code: 'tooFewAnswers', values: { least: LEAST_CHOICES } }
  if (correctCount === 0) return { code: 'noCorrectAnswer' }
  if (correctCount > 1) return { code: 'severalCorrectAnswers' }
  if (choices.length > MOST_CHOICES)
    return { code: 'tooManyAnswers', values: { count: choices.length, most: MOST_CHOICES } }
  if (choices.some((choice) => choice.text === '')) return { code: 'emptyAnswer' }
  const repeated = findRepeatedChoice(choices)
  if (repeated !== undefined) return { code: 'identicalAnswers', values: { text: excerpt(repeated) } }
  return findLengthFault(draft)
}

/** Tidies a question and holds it to the game's rules, whatever format it came in. */
export function validateEntry(entry: Entry): Entry {
  if ('fault' in entry) return entry
  const { line, difficulty } = entry
  const choices = entry.choices.map(({ text, correct }) => ({ text: tidy(text), correct }))
  const draft: Draft = { text: tidy(entry.text), choices, difficulty }
  for (const field of OPTIONAL) {
    const value = tidy(entry[field] ?? '')
    if (value !== '') draft[field] = value
  }
  if (entry.setName) draft.setName = tidy(entry.setName)
  const fault = findFault(draft)
  return fault ? { line, fault } : { ...draft, line }
}
