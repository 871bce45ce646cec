import { LEAST_CHOICES } from '#machines/choices/rules/question.ts'
import { RefusedFile } from '../refusal.ts'
import type { Row } from '../rows.ts'
import { excerpt, normalizeHeading } from '../text.ts'

/** A column is recognised by its leading words, and the first pattern that matches wins. */
const HEADINGS = [
  ['id', /^(question )?id\b/],
  ['difficulty', /^(question )?difficulty\b|^level$/],
  ['topic', /^(question )?(topic|category)/],
  ['advice', /^(advice|hint)/],
  ['explanation', /^(answer )?explanation|^feedback/],
  ['correct', /^correct(?! (answer )?feedback)|^right answer|^answer( key)?$/],
  ['text', /^questions?\b(?! (#|no\b|num|type|image))/],
] as const

const ANSWER = /^(?:answer|option|choice) (?:option )?(\d\d?|[a-h])\b(?! (?:feedback|image))|^([a-h])$/

export type Field = (typeof HEADINGS)[number][0]

/** Which column holds each field, and each answer by its number. */
export type Columns = Map<Field | number, number>

/** The number of the answer called "2" or "b". */
export const answerNumber = (name: string): number => Number(name) || parseInt(name, 36) - 9

function identifyColumn(heading: string): Field | number | undefined {
  const words = normalizeHeading(heading)
  const answer = ANSWER.exec(words)
  if (answer) return answerNumber(answer[1] ?? answer[2] ?? '')
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

export function findColumns({ cells }: Row): Columns {
  const columns: Columns = new Map()
  for (const [index, cell] of cells.entries()) {
    const meaning = cell === '' ? undefined : identifyColumn(cell)
    if (meaning === undefined) continue
    // When two headings match, such as "Question" and "Question notes", the shorter one wins.
    const earlier = cells[columns.get(meaning) ?? -1]
    if (earlier === undefined || cell.length < earlier.length) columns.set(meaning, index)
  }
  return columns
}

export const answerNumbers = (columns: Columns): number[] =>
  [...columns.keys()].filter((key) => typeof key === 'number').sort((a, b) => a - b)

/** The columns that a header must have and this one lacks. */
export const missingColumns = (columns: Columns): string[] => [
  ...(columns.has('text') ? [] : ['Question']),
  ...(answerNumbers(columns).length >= LEAST_CHOICES ? [] : [1, 2])
    .filter((number) => !columns.has(number))
    .map((number) => `Answer ${number}`),
  ...(columns.has('correct') ? [] : ['Correct answer']),
]

export function checkUniqueHeadings({ line, cells }: Row, columns: Columns): void {
  const headings = cells.map(normalizeHeading)
  for (const index of columns.values())
    if (headings.filter((heading) => heading === headings[index]).length > 1)
      throw new RefusedFile({ code: 'duplicateColumn', values: { line, text: excerpt(cells[index] ?? '') } })
}
