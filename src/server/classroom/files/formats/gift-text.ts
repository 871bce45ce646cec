import { hasMedia, plainText } from './html.ts'

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i

/** Blots out each escape, so that what is left of `{ } = ~ # :` is syntax, in the same places. */
export const masked = (raw: string): string => raw.replace(/\\[\\:#={}~]/g, '__')

/** Splits at an unescaped `separator`, once. */
export function cut(raw: string, separator: string): [before: string, after?: string] {
  const at = masked(raw).indexOf(separator)
  return at < 0 ? [raw] : [raw.slice(0, at), raw.slice(at + separator.length)]
}

/** Answers and feedback take the question's format, unless they name their own. */
export const formatOf = (raw: string, inherited: string): string =>
  FORMAT.exec(raw)?.[1]?.toLowerCase() ?? inherited

export const needsMedia = (raw: string, inherited: string): boolean =>
  formatOf(raw, inherited) === 'html' && hasMedia(raw)

export function giftText(raw: string, inherited: string): string {
  const format = formatOf(raw, inherited)
  const body = raw.replace(FORMAT, '')
  const flowed = format === 'html' || format === 'markdown' ? body : body.replaceAll('\n', ' ')
  const text = flowed.replace(/\\([\\:#={}~n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped))
  return format === 'html' ? plainText(text) : text.trim()
}
