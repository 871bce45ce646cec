import { toLatinLetter } from './answers.ts'

// Tells apart the lines of Aiken, as people and chat programs write it: with numbers, Markdown or other languages.

const ANSWER =
  /^(?:(?:correct|right) (?:answer|option)|answer|ans\.?|correct|respuesta(?: correcta)?|(?:bonne )?réponse|(?:richtige )?antwort|(?:正确|参考|正確)?答案|正解|(?:الإجابة|الاجابة|الجواب)(?: الصحيحة?)?)[^\S\n]?[:：]/i
const EXPLANATION = /^(?:explanation|feedback|explicación|(?:答案)?解析|الشرح) ?[:：]/i
/** "U.S. law says…" is not an option. */
const OPTION = /^[(（]?([a-z]|[أابجد]|هـ?)(?:[)）、．]|\.(?![a-z]\.))/i
/** "2.5 is half of what?" has no number to take off. */
const NUMBER =
  /^(?:(?:q|question|pregunta|السؤال|سؤال) ?\d{1,4}(?:[.):：]\s*|$)|第\d{1,4}题[.:：、]?\s*|\(?\p{Nd}{1,4}(?:\\?[.)]\s+|[.)](?=[\p{L}¿]{2})|[、．]\s*(?!\d)))/iu

export const isHeading = (text: string): boolean => /^#{1,6} /.test(text)
export const isRule = (text: string): boolean => /^[-*_=]{3,}$/.test(text)

/** Takes off bold type, and the marks of a heading, a bullet or a quotation. `2**3` stays as it is. */
const withoutMarkdown = (text: string): string =>
  text
    .replace(/^(?:#{1,6}|[-*+>•✅✔]\ufe0f?) +(?=\S)/u, '')
    .replace(/(?<![\w*])\*\*(?=[^\s*])([^*]{1,2000})(?<=\S)\*\*(?!\*)/g, '$1')

function after(label: RegExp, line: string): string | undefined {
  const text = withoutMarkdown(line)
  const found = label.exec(text)
  return found ? text.slice(found[0].length).trim() : undefined
}

export const readAnswerLine = (line: string): string | undefined => after(ANSWER, line)
export const readExplanationLine = (line: string): string | undefined => after(EXPLANATION, line)

export function readOptionLine(line: string): { letter: string; text: string } | undefined {
  const text = withoutMarkdown(line)
  const [label, letter] = OPTION.exec(text) ?? []
  return label && letter
    ? { letter: toLatinLetter(letter), text: text.slice(label.length).trim() }
    : undefined
}

export const isNumbered = (line: string): boolean => NUMBER.test(withoutMarkdown(line))

/** A question's first line, and the number at its start apart from the rest. */
export function readQuestionLine(line: string): { number: string; text: string } {
  const whole = /^[-+>*] /.test(line) && !line.includes('**') ? line : withoutMarkdown(line)
  const number = NUMBER.exec(whole)?.[0] ?? ''
  return { number, text: whole.slice(number.length) }
}
