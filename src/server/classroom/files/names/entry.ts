import type { SkippedEntry } from '#machines/choices/faults.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import type { Row } from '../rows.ts'
import { excerpt, tidy } from '../text.ts'
import { isLabel, isStaffName } from './words.ts'

/** `column` tells apart the pupils who share a line. */
export interface Pupil {
  line: number
  column?: number
  name: string
}

export type NameEntry = Pupil | (SkippedEntry & Pick<Pupil, 'column'>)

export const EMAIL = /\S[@＠]\S/

export const hasAddress = ({ cells }: Row): boolean => cells.some((cell) => EMAIL.test(cell))

const MARKER =
  /^(?:[•◦▪‣·●○■☐\uf0a7\uf0b7*–—-]+|[(#]?\d{1,3}(?:[.):]+| [–-]|(?= (?!pupils|students)))|[a-z]\))\s*/

/** Whether text starts with a bullet or a number, as the items of a list do. */
export const hasMarker = (text: string): boolean => MARKER.test(text)

/** A name without its bullet, number or Markdown's bold type, and without an address after it. It is shortened first, so that the patterns stay fast. */
export const cleanName = (text: string): string =>
  tidy(text.slice(0, 300))
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
    .replace(/\*\*([^*]+)\*\*/g, '$1')
    .replace(/\s+/g, ' ')
    .replace(/ [<(]?[^ @]+@[^ @]+$|[,; ]+$/, '')
    .replace(MARKER, '')
    .replace(/[,;]$/, '')
    .trim()

/** The pupil whom a piece of text names, or why it names none. */
export function toNameEntry(line: number, text: string): NameEntry {
  const name = cleanName(text)
  const values = { text: excerpt(name) }
  if (EMAIL.test(name)) return { line, fault: { code: 'emailAsName' } }
  if (!/[\p{L}\p{N}]/u.test(name)) return { line, fault: { code: 'noName' } }
  if (/\n.*[,;\t\n]|[,;\t].*\n/.test(text.slice(0, 300))) return { line, fault: { code: 'severalLines' } }
  if (isStaffName(name)) return { line, fault: { code: 'staffAsName', values } }
  if (isLabel(name)) return { line, fault: { code: 'labelAsName', values } }
  if (name.length > NAME_LENGTH)
    return { line, fault: { code: 'nameTooLong', values: { ...values, most: NAME_LENGTH } } }
  return { line, name }
}
