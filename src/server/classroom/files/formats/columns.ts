import { ANSWER_COLUMNS, type Column, type QuestionColumn } from '#machines/choices/reading.ts'
import { LEAST_CHOICES } from '#machines/choices/rules/question.ts'
import type { Row } from '../rows.ts'
import { normalizeHeading } from '../text.ts'
import { answerNumber } from './answers.ts'

/** A heading such as "Correct marks" or "Points" is over small numbers that name no answer. */
export const isAboutPoints = (heading: string): boolean =>
  /^((correct|incorrect|wrong|total|max) )?(marks|points?|score|puntos|punkte)$/.test(
    normalizeHeading(heading),
  )

/** "Correct 2" is over a yes or no for the second answer. */
const isFlag = (heading = ''): boolean => /^(is ?)?correct ?[\da-h]$/.test(normalizeHeading(heading))

/** A column is recognised by its leading words, which may be joined. The first pattern that matches wins. */
const HEADINGS: [QuestionColumn, RegExp][] = [
  ['id', /^(question ?)?id\b/],
  ['set', /^set( name)?$/],
  ['difficulty', /^(question ?)?difficulty|^level$/],
  ['topic', /^(question ?)?(topic|category)/],
  ['advice', /^(advice|hint)/],
  ['explanation', /^(answer ?)?explanation|^feedback/],
  ['wrong', /^(incorrect|wrong|distractor|false answer)(?!.*(feedback|image))/],
  [
    'correct',
    /^correct(?! (answer )?feedback)|^right ?(answer|option|choice)|^answer ?(key|index|letter|number)?$/,
  ],
  ['text', /^questions?( ?text)?\b(?! (#|no\b|num|type|image))/],
]

const ANSWER =
  /^(?:answer|ans|option|opt|choice) ?(?:option )?(\d\d?|[a-h])\b(?! (?:feedback|image))|^([a-h])$/

/** What a heading names: a field, or an answer by its number. */
function identify(heading: string): QuestionColumn | number {
  if (isFlag(heading)) return 'correct'
  if (isAboutPoints(heading)) return 'ignored'
  const words = normalizeHeading(heading)
  const [, numbered, lettered] = ANSWER.exec(words) ?? []
  const name = numbered ?? lettered
  return name ? answerNumber(name) : (HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'ignored')
}

export const numbersAnswersFromZero = (headings: readonly string[]): boolean =>
  headings.map(identify).includes(0)

/** What each cell of a row would mean as a heading. */
export function readHeadings({ cells }: Row): QuestionColumn[] {
  const found = cells.map(identify)
  const firstNumber = found.includes(0) ? 0 : 1
  // In "Correct answer, Option 2, Option 3", the correct answer is the first option.
  const areWrong = !found.includes(1) && found[found.indexOf(2) - 1] === 'correct'
  const columns = found.map((each) => {
    if (typeof each !== 'number') return each
    return areWrong ? 'wrong' : (ANSWER_COLUMNS[each - firstNumber] ?? 'ignored')
  })
  const hasFlags = cells.filter(isFlag).length === countAnswerColumns(columns)
  const isShared = (index: number): boolean =>
    columns[index] === 'wrong' || (hasFlags && isFlag(cells[index]))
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

/** The headings of the columns that a table must have and this one lacks. */
export function missingColumns(columns: readonly Column[]): string[] {
  const hasAnswers = hasWrongColumns(columns) || countAnswerColumns(columns) >= LEAST_CHOICES
  const needed = {
    text: 'Question',
    ...(!hasAnswers && { answer1: 'Answer 1', answer2: 'Answer 2' }),
    correct: 'Correct answer',
  }
  return Object.entries(needed).flatMap(([column, heading]) =>
    columns.includes(column as Column) ? [] : heading,
  )
}
