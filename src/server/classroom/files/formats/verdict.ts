import type { Warning } from '#machines/choices/faults.ts'
import type { AnswerStyle } from '#machines/choices/reading.ts'
import { excerpt } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import {
  countExplained,
  judgeColumn,
  looksLikeAnswer,
  positionIn,
  type Meanings,
  type Verdict,
} from './answers.ts'
import { hasFlagColumns, hasWrongColumns, isOurExport, numbersAnswersFromZero } from './columns.ts'
import type { Part } from './parts.ts'

// Decides how each part of a file names its correct answers, and warns of what stays in doubt.

/** Some columns leave only one way to read a mark. */
export function fixedStyle({ columns }: Part): AnswerStyle | undefined {
  if (hasWrongColumns(columns)) return 'text'
  return hasFlagColumns(columns) ? 'letter' : undefined
}

const meaningsOf = ({ questions }: Part): Meanings[] => questions.map(({ meanings }) => meanings)

/** Whether any sheet or joined table counts from 0, which makes it likely that the others do. */
export const countsFromZero = (parts: readonly Part[]): boolean =>
  parts.some((part) => judgeColumn(meaningsOf(part), fixedStyle(part)).style === 'fromZero')

function warnOfCounting(
  part: Part,
  { style, proven }: Verdict,
  leansToZero: boolean,
  warnings: Warnings,
): void {
  const zero = part.questions.find(({ mark }) => positionIn(mark) === '0')
  if (style === 'fromZero' && zero) warnings.add({ code: 'countedFromZero', values: { line: zero.row.line } })
  else if (style === 'fromZero' && numbersAnswersFromZero(part.headings))
    warnings.add({ code: 'headedFromZero' })
  if (style !== 'fromOne' || part.questions.every(({ truth }) => truth !== undefined)) return

  const meanings = meaningsOf(part)
  const fitsBoth = countExplained(meanings, 'fromZero') >= countExplained(meanings, 'fromOne')
  const heading = part.headings[part.columns.indexOf('correct')] ?? ''
  // A heading such as "correctAnswer" was written for a program, and programs often count from 0. Beside a heading
  // such as "option1", though, a number names its column.
  const areNumbered = part.headings[part.columns.indexOf('answer1')]?.includes('1')
  const isForProgram = /^[a-z]+[A-Z_]/.test(heading) && !areNumbered
  const isHinted = /index|idx/i.test(heading) || isForProgram || part.skippedMarks.includes('0')
  if (leansToZero || proven.has('fromZero') || (fitsBoth && isHinted))
    warnings.add({ code: 'mayCountFromZero' })
}

/** Up to this share of the rows may be slips or a template's instructions, and say nothing about their column. */
const STRAY_SHARE = 0.2

/** Where the column holds the right answer and the others only wrong ones, a small number passes for a position. */
export function doubtSeparateAnswers(part: Part): Warning[] {
  const odd = part.questions.filter(
    (row) => row.truth === undefined && row.answers.some(Boolean) && looksLikeAnswer(row, row.meanings),
  )
  const meanings = meaningsOf(part)
  const [found] = odd.length > STRAY_SHARE * meanings.length ? odd : []
  if (!found || countExplained(meanings, 'text') + countExplained(meanings, 'letter') > 0) return []
  return [{ code: 'mayBeTheAnswer', values: { line: found.row.line, text: excerpt(found.mark) } }]
}

/** Our export counts from 1. An edit that brings in another kind of mark opens the question again. */
const exportedStyle = ({ columns, questions }: Part): AnswerStyle | undefined =>
  isOurExport(columns) && questions.every(({ meanings, truth }) => (meanings.fromOne ?? truth) !== undefined)
    ? 'fromOne'
    : undefined

export function judgePart(
  part: Part,
  chosen: AnswerStyle | undefined,
  fileCountsFromZero: boolean,
  warnings: Warnings,
): Verdict {
  const leansToZero = fileCountsFromZero || numbersAnswersFromZero(part.headings)
  const verdict = judgeColumn(
    meaningsOf(part),
    fixedStyle(part) ?? chosen ?? exportedStyle(part),
    leansToZero,
  )
  if (!verdict.isChosen) warnOfCounting(part, verdict, leansToZero, warnings)
  return verdict
}
