import type { SkippedEntry } from '#machines/choices/faults.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { delimitedRows, type Delimiter } from './delimited.ts'
import { findNameHeader, isNameHeading, headerWidth, type NameHeader } from './name-columns.ts'
import { RefusedFile } from './refusal.ts'
import { firstRows, type Row } from './rows.ts'
import { openSource } from './source.ts'
import { excerpt, tidy } from './text.ts'

export const NAME_LIMIT = 500

export interface Roster {
  names: string[]
  skipped: SkippedEntry[]
}

type Entry = { line: number; name: string } | SkippedEntry

const DELIMITERS = ['\t', ';', ','] as const
const EMAIL = /\S[@＠]\S/
const LABEL = /^(totals?\b[: \d]*|e-?mail( address)?)$/i
const MARKER = /^(?:[•◦▪‣·●○■☐\uf0a7\uf0b7*–—-]+|[(#]?\d{1,3}(?:[.):]+| [–-]|(?= ))|[a-z]\))\s*/

function nameEntry(line: number, text: string): Entry {
  // The text is shortened first, so that the patterns stay fast.
  const name = tidy(text.slice(0, 300))
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ [<(]?[^ @]+@[^ @]+$|[,; ]+$/, '')
    .replace(MARKER, '')
    .replace(/[,;]$/, '')
    .trim()
  if (EMAIL.test(name)) return { line, fault: { code: 'emailAsName' } }
  if (!/[\p{L}\p{N}]/u.test(name)) return { line, fault: { code: 'noName' } }
  if (LABEL.test(name)) return { line, fault: { code: 'labelAsName', values: { text: excerpt(name) } } }
  if (name.length > NAME_LENGTH)
    return { line, fault: { code: 'nameTooLong', values: { text: excerpt(name), most: NAME_LENGTH } } }
  return { line, name }
}

function* entriesUnderHeader(rows: Row[], { row: header, choices }: NameHeader): Generator<Entry> {
  const body = rows.filter(({ line }) => line > header.line)
  const holdsNames = (column: number): boolean =>
    body.some(({ cells }) => cells[column] && !EMAIL.test(cells[column]))
  const columns = choices.find((choice) => choice.every(holdsNames)) ?? choices[0] ?? []
  for (const { line, cells } of body) {
    const parts = columns.map((column) => cells[column] ?? '')
    if (!parts.every(isNameHeading)) yield nameEntry(line, parts.join(' '))
  }
}

/** Finds the name in a row by leaving out cells that look like addresses, row numbers, classes or dates. */
function entryWithoutHeader({ line, cells }: Row, separator: string): Entry {
  const filled = cells.filter(Boolean)
  const others = filled.filter((cell) => /\p{L}/u.test(cell) && (cell.includes(' ') || !EMAIL.test(cell)))
  const wordy = others.filter((cell) => !/\d/.test(cell.replace(MARKER, '')))
  const parts = [wordy, others, filled].find((list) => list.length > 0) ?? []
  const areTwoPeople = parts.length === 2 && parts.every((part) => part.replace(MARKER, '').includes(' '))
  return parts.length > 2 || areTwoPeople
    ? { line, fault: { code: 'severalColumns' } }
    : nameEntry(line, parts.join(separator))
}

function rowEntries(rows: Row[], separator: string): Iterable<Entry> {
  const header = findNameHeader(rows)
  const [only, second] = rows
  if (only && !second && !header) return only.cells.filter(Boolean).map((cell) => nameEntry(only.line, cell))
  return header ? entriesUnderHeader(rows, header) : rows.map((row) => entryWithoutHeader(row, separator))
}

/** Picks the delimiter that gives the widest header or, if there is no header, splits the most lines. */
function detectDelimiter(text: string): Delimiter {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = firstRows(delimitedRows(text, delimiter), NAME_LIMIT)
    return {
      delimiter,
      width: headerWidth(findNameHeader(rows)),
      splits: rows.filter(({ cells }) => cells.length > 1).length,
    }
  })
  const [best] = trials.toSorted((a, b) => b.width - a.width || (a.width > 0 ? 0 : b.splits - a.splits))
  return best?.delimiter ?? ','
}

function textEntries(whole: string): Iterable<Entry> {
  const text = whole.replace(/^"?sep=."?(?=\n)/i, '')
  const delimiter = detectDelimiter(text.slice(0, 200_000))
  const isOneLine = !text.trim().includes('\n')
  // A single line may have an empty cell after each name. One extra name shows that the list is too long.
  const rows = delimitedRows(text, delimiter, isOneLine ? 2 * NAME_LIMIT + 2 : undefined)
  return rowEntries([...rows], delimiter === ',' ? ', ' : ' ')
}

/** Reads the first sheet that has a header, or else the first that is not empty. */
function sheetEntries(sheets: Iterable<Row>[]): Iterable<Entry> {
  const filled = sheets.map((sheet) => [...sheet]).filter((rows) => rows.length > 0)
  return rowEntries(filled.find(findNameHeader) ?? filled[0] ?? [], ' ')
}

/** Reads a class list as a teacher pastes or saves it. Two pupils can share a name, so repeats are kept. */
export async function readRoster(bytes: Uint8Array): Promise<Roster> {
  const source = await openSource(bytes)
  const { names, skipped }: Roster = { names: [], skipped: [] }
  for (const entry of 'text' in source ? textEntries(source.text) : sheetEntries(source.sheets)) {
    const count = 'fault' in entry ? skipped.push(entry) : names.push(entry.name)
    if (count > NAME_LIMIT) throw new RefusedFile({ code: 'tooManyNames', values: { most: NAME_LIMIT } })
  }
  return { names, skipped }
}
