import type { QuestionFault } from '#machines/choices/faults.ts'
import { excerpt, nonBlankLines } from '../text.ts'
import { answerNumber } from './answers.ts'
import { DEFAULT_DIFFICULTY, type Entry } from './entry.ts'

export const AIKEN_ANSWER = /^(?:correct )?answer[^\S\n]*[:：]/i

/** "U.S. law says…" is not an option. */
const OPTION = /^\(?([a-z])(?:\)|\.(?![a-z]\.))/i

interface Block {
  line: number
  text: string
  options: string[]
  fault?: QuestionFault
}

const unfinished = ({ line, options }: Block): Entry => ({
  line,
  fault: { code: options.length > 0 ? 'noAnswerLine' : 'noOptions' },
})

function finished(block: Block, mark: string): Entry {
  const { line, text, options, fault } = block
  if (fault) return { line, fault }
  if (options.length === 0) return unfinished(block)
  if (/^[a-z]\s*([,;&/ ]|and)\s*[a-z]\b/i.test(mark.slice(0, 40)))
    return { line, fault: { code: 'severalCorrectAnswers' } }
  const [, letter, rest = ''] = /^\(?([a-z])(?:[.)](.*))?$/i.exec(mark) ?? []
  const correct = letter ? answerNumber(letter) - 1 : -1
  if (options[correct] === undefined || ![options[correct], ''].includes(rest.trim()))
    return { line, fault: { code: 'notAnOptionLetter', values: { text: excerpt(mark) } } }
  const choices = options.map((option, index) => ({ text: option, correct: index === correct }))
  return { line, text, choices, difficulty: DEFAULT_DIFFICULTY }
}

/** "A. A. Milne…" after the options is the next question. */
const startsNextQuestion = ({ options }: Block, text: string): boolean =>
  options.length > 1 && /^a\./i.test(text)

export function* readAiken(whole: string): Generator<Entry> {
  let block: Block | undefined
  for (const { line, text, indent, afterGap } of nonBlankLines(whole)) {
    const answer = AIKEN_ANSWER.exec(text)
    const [label, letter] = OPTION.exec(text) ?? []
    if (answer) {
      yield block
        ? finished(block, text.slice(answer[0].length).trim())
        : { line, fault: { code: 'strayAnswerLine' } }
      block = undefined
    } else if (block && label && letter && !startsNextQuestion(block, text)) {
      if (answerNumber(letter) === block.options.length + 1)
        block.options.push(text.slice(label.length).trim())
      else block.fault = { code: 'optionsOutOfOrder' }
    } else if (block?.options.length === 0 && !block.fault && !afterGap) {
      block.text += `\n${indent}${text}`
    } else {
      if (block) yield unfinished(block)
      block = { line, text, options: [] }
    }
  }
  if (block) yield unfinished(block)
}
