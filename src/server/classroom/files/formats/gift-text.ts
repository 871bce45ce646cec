import { hasMedia, looksLikeHtml, plainText } from './html.ts'

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i

/** Replaces each escape with underscores, so that any `{ } = ~ # :` that remains is syntax and keeps its position. */
export const maskEscapes = (raw: string): string => raw.replace(/\\[\\:#={}~]/g, '__')

/** Splits at an unescaped `separator`, once. */
export function cut(raw: string, separator: string): [before: string, after?: string] {
  const at = maskEscapes(raw).indexOf(separator)
  return at < 0 ? [raw] : [raw.slice(0, at), raw.slice(at + separator.length)]
}

/** Answers and feedback take the question's format, unless they name their own. */
export const detectFormat = (raw: string, inherited: string): string =>
  FORMAT.exec(raw)?.[1]?.toLowerCase() ?? inherited

/** Moodle shows text in its own format, which is the default, as HTML. */
function isHtml(raw: string, inherited: string): boolean {
  const format = detectFormat(raw, inherited)
  return format === 'html' || (format === 'moodle' && looksLikeHtml(raw))
}

/** Whether a question names no format, and has what will be taken for HTML. */
export const isGuessedHtml = (raw: string): boolean =>
  !/\[(html|plain|markdown)\]/i.test(raw) && looksLikeHtml(raw)

export const needsMedia = (raw: string, inherited: string): boolean => isHtml(raw, inherited) && hasMedia(raw)

const unescaped = (raw: string, lineBreak: string): string =>
  raw.replace(/\\([\\:#={}~n])/g, (_, escaped: string) => (escaped === 'n' ? lineBreak : escaped))

export function giftText(raw: string, inherited: string): string {
  const format = detectFormat(raw, inherited)
  const body = raw.replace(FORMAT, '')
  if (isHtml(raw, inherited)) return plainText(unescaped(body, format === 'html' ? '\n' : '<br>'))
  return unescaped(format === 'markdown' ? body : body.replace(/\n\s*/g, ' '), '\n').trim()
}
