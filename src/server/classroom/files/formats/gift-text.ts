import { hasMedia, plainText } from './html.ts'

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

export const needsMedia = (raw: string, inherited: string): boolean =>
  detectFormat(raw, inherited) === 'html' && hasMedia(raw)

export function giftText(raw: string, inherited: string): string {
  const format = detectFormat(raw, inherited)
  const body = raw.replace(FORMAT, '')
  const flowed = format === 'html' || format === 'markdown' ? body : body.replaceAll('\n', ' ')
  const text = flowed.replace(/\\([\\:#={}~n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped))
  return format === 'html' ? plainText(text) : text.trim()
}
