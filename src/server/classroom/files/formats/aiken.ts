import type { QuestionFault } from '#machines/choices/faults.ts'
import { excerpt, nonBlankLines, type Line } from '../text.ts'
import {
  isHeading,
  isNumbered,
  isRule,
  readAnswerLine,
  readExplanationLine,
  readOptionLine,
  readQuestionLine,
} from './aiken-lines.ts'
import { answerNumber, toLatinLetter } from './answers.ts'
import { DEFAULT_DIFFICULTY, type Entry } from './entry.ts'

interface Block {
  line: number
  /** What stood before the text and looks like the question's number. */
  number: string
  text: string
  /** A Markdown heading may be the question, or only a title above it. */
  isHeading: boolean
  options: string[]
  mark?: string
  explanation?: string
  fault?: QuestionFault
}

/** The option that a mark names: by its letter, by its text, or by both if they agree. */
function findMarked(mark: string, options: readonly string[]): number {
  const [, letter, rest = ''] = /^[(（]?(\p{L})(?:[.)）、．:]| [-–—]|(?= \()|$)(.*)$/u.exec(mark) ?? []
  const index = letter ? answerNumber(toLatinLetter(letter)) - 1 : -1
  const text = rest.trim()
  const option = options[index]
  const isNamed = option !== undefined && ['', option, `(${option})`, `${option}.`].includes(text)
  return isNamed ? index : options.indexOf(mark)
}

function toEntry({ line, text, options, mark, explanation, fault }: Block): Entry {
  if (options.length === 0 && !fault) return { line, fault: { code: 'noOptions' } }
  if (mark === undefined) return { line, fault: { code: 'noAnswerLine' } }
  if (fault) return { line, fault }
  const correct = findMarked(mark, options)
  if (correct < 0 && /^[a-z]\s*([,;&/ ]|and)\s*[a-z]\b/i.test(mark.slice(0, 40)))
    return { line, fault: { code: 'severalCorrectAnswers' } }
  if (correct < 0) return { line, fault: { code: 'notAnOptionLetter', values: { text: excerpt(mark) } } }
  const choices = options.map((option, index) => ({ text: option, correct: index === correct }))
  return { line, text, choices, explanation, difficulty: DEFAULT_DIFFICULTY }
}

/** Adds a line to a question, unless it begins the next one. */
function addLine(block: Block, { text, indent, afterGap }: Line): boolean {
  const explanation = block.options.length > 0 ? readExplanationLine(text) : undefined
  if (explanation !== undefined) block.explanation = explanation
  if (explanation !== undefined || block.mark !== undefined) return explanation !== undefined
  block.mark = readAnswerLine(text)
  if (block.mark !== undefined) return true

  const option = readOptionLine(text)
  // "A. A. Milne…" after the options is the next question.
  if (option && !(block.options.length > 1 && /^a\./i.test(text))) {
    if (answerNumber(option.letter) === block.options.length + 1) block.options.push(option.text)
    else block.fault = { code: 'optionsOutOfOrder' }
    return true
  }
  if (block.options.length > 0 || block.fault) return false
  // A number such as "Question 2" may have a line to itself.
  if (block.text === '') block.text = readQuestionLine(text).text
  else if (afterGap || (block.isHeading && isNumbered(text))) return false
  else block.text += `\n${indent}${text}`
  return true
}

const isTitle = (block: Block): boolean =>
  block.isHeading && block.options.length === 0 && block.mark === undefined

/** Yields each question's block, and the fault of each answer line that belongs to none. */
function* readBlocks(whole: string): Generator<Block | Entry> {
  let block: Block | undefined
  for (const found of nonBlankLines(whole)) {
    const { line, text } = found
    if ((block && addLine(block, found)) || isRule(text)) continue
    if (block && !isTitle(block)) yield block
    const isStray = readAnswerLine(text) !== undefined
    if (isStray) yield { line, fault: { code: 'strayAnswerLine' } }
    block = isStray ? undefined : { line, ...readQuestionLine(text), isHeading: isHeading(text), options: [] }
  }
  if (block && !isTitle(block)) yield block
}

const BLOCKS_SAMPLED = 1000

function areMostNumbered(whole: string): boolean {
  const numbers: string[] = []
  let count = 0
  for (const block of readBlocks(whole)) {
    if ('options' in block && block.options.length > 0) numbers.push(block.number)
    if (++count === BLOCKS_SAMPLED) break
  }
  return numbers.filter(Boolean).length > numbers.length / 2
}

/** A label such as "Question 2" is never a part of the text. */
const withNumber = ({ number, text }: Block): string => (/\p{L}/u.test(number) ? text : number + text)

/** Numbers would be wrong once the questions are shuffled. Where few have one, it is a part of the text. */
export function* readAiken(whole: string): Generator<Entry> {
  const dropsNumbers = areMostNumbered(whole)
  for (const block of readBlocks(whole)) {
    if (!('options' in block)) yield block
    else yield toEntry(dropsNumbers ? block : { ...block, text: withNumber(block) })
  }
}
