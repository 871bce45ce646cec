import { ANSWER_COLUMNS, type Column, type QuestionColumn } from '#machines/choices/reading.ts'
import { LEAST_CHOICES } from '#machines/choices/rules/question.ts'
import type { Row } from '../rows.ts'
import { normalizeHeading } from '../text.ts'
import { identify, isFlag, isPluralAnswers } from './headings.ts'
import { isTruthValue } from './true-false.ts'

export const numbersAnswersFromZero = (headings: readonly string[]): boolean =>
  headings.map(identify).includes(0)

/** Settles what a heading such as "Options" is over, which depends on the headings beside it. */
function identifyAll(cells: readonly string[]): (QuestionColumn | number)[] {
  const found = cells.map(identify)
  const isSpread = found.filter((each) => typeof each === 'number').length >= LEAST_CHOICES
  const plural = cells.findLastIndex(isPluralAnswers)
  const hasOtherChoices = isSpread || found.some((each, at) => each === 'choices' && at !== plural)
  if (plural >= 0 && hasOtherChoices && !found.includes('correct')) found[plural] = 'correct'
  if (isSpread || found.includes('wrong')) return found.map((each) => (each === 'choices' ? 'ignored' : each))
  // One heading may be merged over a column for each answer.
  const start = found.indexOf('choices')
  const next = cells.findIndex((cell, at) => at > start && cell !== '')
  const end = next < 0 ? cells.length : next
  if (start < 0 || end - start < LEAST_CHOICES || (next < 0 && end - start === LEAST_CHOICES)) return found
  return found.map((each, at) => (at >= start && at < end ? at - start + 1 : each))
}

/** What each cell of a row would mean as a heading. */
export function readHeadings({ cells }: Row): QuestionColumn[] {
  const found = identifyAll(cells)
  const firstNumber = found.includes(0) ? 0 : 1
  // In "Correct answer, Option 2, Option 3", the correct answer is the first option.
  const areWrong = !found.includes(1) && found[found.indexOf(2) - 1] === 'correct'
  const columns = found.map((each) => {
    if (typeof each !== 'number') return each
    return areWrong ? 'wrong' : (ANSWER_COLUMNS[each - firstNumber] ?? 'ignored')
  })
  const hasFlags = cells.filter(isFlag).length === countAnswerColumns(columns)
  const isShared = (index: number): boolean =>
    columns[index] === 'ignored' || columns[index] === 'wrong' || (hasFlags && isFlag(cells[index]))
  // When two headings match, such as "Question" and "Question notes", the shorter one wins, and then the first.
  const lengthAt = (index: number): number => cells[index]?.length ?? 0
  const isBeaten = (index: number): boolean =>
    columns.some(
      (other, at) => other === columns[index] && (lengthAt(at) - lengthAt(index) || at - index) < 0,
    )
  return columns.map((column, index) => (!isShared(index) && isBeaten(index) ? 'ignored' : column))
}

/** A heading that is used and that another column has too. */
export function findRepeatedHeading({ cells }: Row, columns: readonly Column[]): string | undefined {
  const headings = cells.map(normalizeHeading)
  return cells.find(
    (_, index) =>
      !['ignored', 'wrong'].includes(columns[index] ?? 'ignored') &&
      headings.lastIndexOf(headings[index] ?? '') > index,
  )
}

/** The heading of an unused column that could give the correct answer too. */
export const findRivalHeading = (
  headings: readonly string[],
  columns: readonly Column[],
): string | undefined =>
  headings.find((heading, index) => columns[index] === 'ignored' && identify(heading) === 'correct')

/** Whether each answer has a column that says if it is correct. */
export const hasFlagColumns = (columns: readonly Column[]): boolean =>
  columns.indexOf('correct') !== columns.lastIndexOf('correct')

export const countAnswerColumns = (columns: readonly Column[]): number =>
  ANSWER_COLUMNS.filter((column) => columns.includes(column)).length

/** Whether the table gives the right answer in one column and the wrong ones in others, as Gimkit's does. */
export const hasWrongColumns = (columns: readonly Column[]): boolean =>
  columns.includes('wrong') && countAnswerColumns(columns) < LEAST_CHOICES

export const hasAnswerColumns = (columns: readonly Column[]): boolean =>
  columns.includes('choices') || hasWrongColumns(columns) || countAnswerColumns(columns) >= LEAST_CHOICES

/** Whether at least half of the rows give "true" or "false" as their answer. */
export function isTrueFalseTable(columns: readonly Column[], body: readonly Row[]): boolean {
  const at = columns.indexOf('correct')
  const marks = at < 0 ? [] : body.flatMap(({ cells }) => cells[at] || [])
  return marks.length > 0 && marks.filter(isTruthValue).length >= marks.length / 2
}

/** The headings of the columns that a table must have and this one lacks. */
export function missingColumns(columns: readonly Column[], body: readonly Row[] = []): string[] {
  const hasAnswers = hasAnswerColumns(columns) || isTrueFalseTable(columns, body)
  const needed = {
    text: 'Question',
    ...(!hasAnswers && { answer1: 'Answer 1', answer2: 'Answer 2' }),
    correct: 'Correct answer',
  }
  return Object.entries(needed).flatMap(([column, heading]) =>
    columns.includes(column as Column) ? [] : heading,
  )
}

const EXPORTED: readonly Column[] = ['id', 'answer6', 'topic', 'advice', 'explanation']

/** Our own export holds text exactly as it was stored. */
export const isOurExport = (columns: readonly Column[]): boolean =>
  EXPORTED.every((column) => columns.includes(column))
