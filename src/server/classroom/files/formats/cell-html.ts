import type { Corrections } from '#machines/choices/reading.ts'
import { findRepeatedChoice, type Draft } from '#machines/choices/rules/question.ts'
import type { Warnings } from '../warnings.ts'
import type { Entry } from './entry.ts'
import { hasMedia, looksLikeHtml, plainText } from './html.ts'

/** No field may be nearly this long, so longer text is not worth parsing. */
const MAX_CHARACTERS = 20_000

const isHtml = (text: string): boolean => /[<&]/.test(text) && looksLikeHtml(text.slice(0, MAX_CHARACTERS))

const toPlain = (text = ''): string =>
  text.length <= MAX_CHARACTERS && isHtml(text) ? plainText(text) : text

/** Takes the HTML in a row's cells for formatting, unless the teacher says otherwise or the question is about HTML. */
export function readCellHtml(
  question: Draft & { line: number },
  chosen: Corrections['html'],
  warnings: Warnings,
): Entry {
  const { line, text, choices, advice = '', explanation = '' } = question
  const shown = [text, ...choices.map((choice) => choice.text)]
  const example = chosen === 'text' ? undefined : [...shown, advice, explanation].find(isHtml)
  if (example === undefined) return question
  const plain = {
    ...question,
    text: toPlain(text),
    choices: choices.map((choice) => ({ ...choice, text: toPlain(choice.text) })),
    advice: toPlain(advice),
    explanation: toPlain(explanation),
  }
  if (!chosen) {
    warnings.addRow('htmlInCells', line, example)
    const isAboutHtml = /\b(x?html\d?|xml|css|jsx|tags?|markup)\b/i.test(plain.text)
    if (isAboutHtml || findRepeatedChoice(plain.choices) !== undefined) return question
  }
  return shown.some(hasMedia) ? { line, fault: { code: 'hasMedia' } } : plain
}
