import type { QuestionFault } from '#machines/choices/faults.ts'
import type { AnswerStyle } from '#machines/choices/reading.ts'
import { excerpt, withLatinDigits } from '../text.ts'

/** A row's answers, with the empty ones in their places, and the mark that names the right one. */
export interface MarkedRow {
  mark: string
  answers: string[]
}

/** The index of the answer that a mark names in each style, where it names one. */
export type Meanings = Partial<Record<AnswerStyle, number>>

/** How a whole column names its answers, and the styles that some row can only be in. */
export interface Verdict {
  style: AnswerStyle
  proven: Set<AnswerStyle>
  isChosen: boolean
}

/** When styles explain as many rows as each other, the earliest is taken. */
export const STYLES: readonly AnswerStyle[] = ['fromOne', 'text', 'letter', 'fromZero']

const POSITION =
  /^(?:(?:answer|option|choice|opci[oó]n|respuesta|选项|الخيار)[ _]?)?\(?(\d+|[a-h])(?:\.0*|,00?|\))?(?:e\+0+)?$/
const LETTER_AND_TEXT = /^\(?([a-h])[.):、．] *(.+)$/is
const LIST = /^[\da-h](?: ?(?:[,;.&/+ 、،|]|and) ?[\da-h])+$|^(?=..)a?b?c?d?e?f?$/

/** The number of the answer called "2" or "b". */
export const answerNumber = (name: string): number =>
  /\d/.test(name) ? Number(name) : parseInt(name, 36) - 9

const ARABIC_LETTERS: Partial<Record<string, string>> = {
  أ: 'a',
  ا: 'a',
  ب: 'b',
  ج: 'c',
  د: 'd',
  ه: 'e',
  هـ: 'e',
  و: 'f',
}

/** Arabic letters its answers in the old order of its alphabet. */
export const toLatinLetter = (letter: string): string => ARABIC_LETTERS[letter] ?? letter

const simplify = (mark: string): string =>
  mark.length <= 40
    ? withLatinDigits(mark.normalize('NFKC').toLowerCase()).replace(/\p{L}+/gu, toLatinLetter)
    : ''

/** The number or letter that a mark gives, such as the "b" of "Option B". */
export const positionIn = (mark: string): string | undefined => POSITION.exec(simplify(mark))?.[1]

/** An exact match comes first, as two answers may differ only in case. */
function findText(mark: string, answers: string[]): number {
  if (answers.includes(mark)) return answers.indexOf(mark)
  const loose = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ')
  const wanted = loose(mark)
  const matches = answers.filter((answer) => answer.length <= 2 * mark.length && loose(answer) === wanted)
  return matches.length === 1 ? answers.findIndex((answer) => answer === matches[0]) : -1
}

export function findMeanings({ mark, answers }: MarkedRow): Meanings {
  const meanings: Meanings = {}
  function offer(style: AnswerStyle, index: number): void {
    if (answers[index]) meanings[style] = index
  }
  const position = positionIn(mark)
  const [, letter, text] = LETTER_AND_TEXT.exec(mark) ?? []
  offer('text', findText(mark, answers))
  if (position && /\d/.test(position)) {
    offer('fromOne', Number(position) - 1)
    offer('fromZero', Number(position))
  } else if (position) offer('letter', answerNumber(position) - 1)
  else if (letter && answers[answerNumber(letter) - 1] === text) offer('letter', answerNumber(letter) - 1)
  return meanings
}

export const countExplained = (rows: Meanings[], style: AnswerStyle): number =>
  rows.filter((row) => row[style] !== undefined).length

/**
 * Takes the style that explains the most rows. A 0 that is no answer's text decides a tie for counting from 0,
 * and so does `leansToZero`.
 */
export function judgeColumn(rows: Meanings[], chosen?: AnswerStyle, leansToZero = false): Verdict {
  const proven = new Set<AnswerStyle>()
  for (const row of rows) {
    const fitting = STYLES.filter((style) => row[style] !== undefined)
    // Nearly every number from 1 could also count from 0, so that is no sign of doubt.
    const [only, other] = fitting.includes('fromOne')
      ? fitting.filter((style) => style !== 'fromZero')
      : fitting
    if (only && !other) proven.add(only)
  }
  const score = (style: AnswerStyle): number =>
    countExplained(rows, style) + (style === 'fromZero' && (leansToZero || proven.has(style)) ? 0.5 : 0)
  const [best = 'fromOne'] = STYLES.toSorted((a, b) => score(b) - score(a))
  return { style: chosen ?? best, proven, isChosen: chosen !== undefined }
}

export type Resolution = { index: number; doubt?: 'ambiguousAnswer' | 'oddAnswer' } | { fault: QuestionFault }

/** Whether a mark that names no answer looks like an answer itself, and not like a slip in giving a position. */
export function looksLikeAnswer({ mark, answers }: MarkedRow, meanings: Meanings): boolean {
  if (mark === '' || Object.keys(meanings).length > 0 || LIST.test(simplify(mark))) return false
  return !positionIn(mark) || answers.some((answer) => /^\d+$/.test(answer))
}

function explainFailure(mark: string): QuestionFault {
  if (mark === '') return { code: 'noCorrectAnswer' }
  if (positionIn(mark)) return { code: 'absentCorrectAnswer', values: { text: excerpt(mark) } }
  if (LIST.test(simplify(mark))) return { code: 'severalCorrectAnswers' }
  return { code: 'unclearCorrectAnswer', values: { text: excerpt(mark) } }
}

/** Reads one row in its column's style. A row in another style is still read, where that is safe. */
export function resolveMark(
  row: MarkedRow,
  meanings: Meanings,
  { style, proven, isChosen }: Verdict,
): Resolution {
  const index = meanings[style]
  if (index !== undefined) {
    const position = meanings.letter === undefined ? 'fromOne' : 'letter'
    const rival = style === 'text' ? position : 'text'
    const isSettled = isChosen || (proven.has(style) && !proven.has(rival))
    return isSettled || (meanings[rival] ?? index) === index ? { index } : { index, doubt: 'ambiguousAnswer' }
  }
  // Among answers that are numbers, a number that matches none of them is more likely a slip than a position.
  const mayBePosition =
    !isChosen && !proven.has('fromZero') && !row.answers.some((answer) => /^\d+$/.test(answer))
  const position = isChosen ? undefined : (meanings.letter ?? (mayBePosition ? meanings.fromOne : undefined))
  const other = meanings.text ?? position
  if (other === undefined) return { fault: explainFailure(row.mark) }
  const isPlain = meanings.text !== undefined && (meanings.letter ?? meanings.fromOne ?? other) === other
  return isPlain ? { index: other } : { index: other, doubt: 'oddAnswer' }
}
