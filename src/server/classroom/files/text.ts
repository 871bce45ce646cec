import { RefusedFile } from './refusal.ts'

const MAX_LINES = 200_000

export interface Line {
  line: number
  text: string
  /** The space that was trimmed from its start, which matters in code. */
  indent: string
  /** Whether a blank line comes just before it. */
  afterGap: boolean
}

/** Drops control characters but newline and tab, and the space at either end. */
export const tidy = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f]/g, '\n')
    .replace(/[^\P{Cc}\n\t]+/gu, '')
    .trim()

const ARABIC_DIGIT = /[٠-٩۰-۹]/g
const toLatinDigit = (digit: string): string => String(digit.charCodeAt(0) % 16)

export const withLatinDigits = (text: string): string => text.replace(ARABIC_DIGIT, toLatinDigit)

/** A heading without its case, accents, punctuation and spacing: "Answer_1" is "answer 1", and "OptionA" is "option a". */
export const normalizeHeading = (heading: string): string =>
  (
    heading
      .slice(0, 80)
      .normalize('NFKD')
      .replace(/[\p{M}\u0640]/gu, '')
      .replace(ARABIC_DIGIT, toLatinDigit)
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+|#/gu) ?? []
  ).join(' ')

/** A pattern for a list of normalised headings, which are written with their accents and have commas between them. */
export const anyOf = (words: string): RegExp =>
  new RegExp(
    `^(?:${words
      .trim()
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .split(/\s*,\s*/)
      .join('|')})$`,
  )

/** A short piece of the file, to show in a message. */
export function excerpt(text: string): string {
  const start = [...tidy(text.slice(0, 100)).replace(/\s+/g, ' ')]
  return start.slice(0, 40).join('') + (start.length > 40 ? '…' : '')
}

/** Email addresses are not kept, and so are not sent back either. The text is cut short, as it is only shown. */
export const hideAddresses = (text: string): string => text.slice(0, 300).replace(/\S+[@＠]\S+/g, '•••')

/** The lines that are not blank, trimmed. */
export function* nonBlankLines(whole: string): Generator<Line> {
  let [afterGap, count] = [false, 0]
  for (let start = 0, line = 1; start < whole.length; line++) {
    const found = whole.indexOf('\n', start)
    const end = found < 0 ? whole.length : found
    const untrimmed = whole.slice(start, end).trimEnd()
    const text = untrimmed.trimStart()
    if (text !== '' && ++count > MAX_LINES)
      throw new RefusedFile({ code: 'tooManyLines', values: { most: MAX_LINES } })
    if (text !== '') yield { line, text, indent: untrimmed.slice(0, -text.length), afterGap }
    afterGap = text === ''
    start = end + 1
  }
}
