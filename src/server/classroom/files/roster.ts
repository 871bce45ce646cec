import type { Corrections, Separator, TableReading } from '#machines/choices/reading.ts'
import { delimitedRows } from './delimited.ts'
import { doubtEncoding, findDoubt } from './doubts.ts'
import { toNameEntry, type NameEntry } from './names/entry.ts'
import { findNameHeader, hasNameHeading, isNameLike, MAX_TITLE_ROWS } from './names/layout.ts'
import { proposeReadings } from './names/proposals.ts'
import { readNameTable } from './names/table.ts'
import { RefusedFile } from './refusal.ts'
import { countFilled, firstRows, type Row, type Sheet } from './rows.ts'
import { describeSource, openSource, warnOfEncoding, type Source } from './source.ts'
import { excerpt } from './text.ts'
import type { ReaderNotes, Warnings } from './warnings.ts'

export const NAME_LIMIT = 500

/** A list may have as many skipped rows as names, and a few titles. One that is longer is refused before it is studied. */
const MOST_ROWS = 2 * NAME_LIMIT + MAX_TITLE_ROWS + 1

const tooManyNames = (): RefusedFile =>
  new RefusedFile({ code: 'tooManyNames', values: { most: NAME_LIMIT } })

/** A whole school's list may be longer, if only a part of it is asked for. */
function takeRows(rows: Iterable<Row>, corrections: Corrections): Row[] {
  if (corrections.class) return [...rows]
  const taken = firstRows(rows, MOST_ROWS + 1)
  if (taken.length > MOST_ROWS) throw tooManyNames()
  return taken
}

export interface Roster extends ReaderNotes {
  names: string[]
  origins: string[]
}

interface Found {
  entries: NameEntry[]
  table?: TableReading
  sheet?: string
}

/** Picks the separator that gives the widest header or, if there is no such header, splits the most lines. */
function guessSeparator(text: string): Separator {
  const trials = (['tab', 'semicolon', 'comma', 'bar'] as const).map((separator) => {
    const rows = firstRows(delimitedRows(text, separator), NAME_LIMIT)
    const width = Math.max(1, countFilled(findNameHeader(rows)))
    return { separator, width, splits: rows.filter(({ cells }) => cells.length > 1).length }
  })
  return trials.toSorted((a, b) => b.width - a.width || b.splits - a.splits)[0]?.separator ?? 'comma'
}

/** Reads names that are all on one line. Two words around a comma, as in "Smith, John", are one pupil. */
function readOneLine(
  text: string,
  separator: Separator,
  { pairs }: Corrections,
  warnings: Warnings,
): Found | undefined {
  // The line may have an empty cell after each name. One extra name shows that the list is too long.
  const [row] = delimitedRows(text, separator, 2 * NAME_LIMIT + 2)
  if (!row || hasNameHeading(row)) return undefined
  const cells = row.cells.filter(Boolean)
  const isPair = separator === 'comma' && cells.length === 2 && cells.every(isNameLike)
  if (isPair && !pairs) warnings.addRow('oneOrTwoPupils', row.line, cells.join(', '))
  const isOnePupil = pairs ? pairs === 'one' : !cells.every((cell) => cell.includes(' '))
  const names = isPair && isOnePupil ? [cells.join(', ')] : cells
  return { entries: names.map((name, column) => ({ ...toNameEntry(row.line, name), column })) }
}

function readText(text: string, corrections: Corrections, warnings: Warnings): Found {
  const separator = corrections.separator ?? guessSeparator(text.slice(0, 200_000))
  const oneLine = text.trim().includes('\n') ? undefined : readOneLine(text, separator, corrections, warnings)
  if (oneLine) return oneLine
  const rows = takeRows(delimitedRows(text, separator), corrections)
  const isRagged = rows.filter(({ cells }) => cells.length === 1).length > rows.length / 2
  const isTyped =
    countFilled(findNameHeader(rows)) < 2 && (isRagged || (separator === 'comma' && !/,\S/.test(text)))
  return readNameTable({ rows, isTyped }, { ...corrections, separator }, warnings)
}

/** Reads the chosen sheet, or the first that has a header, or else the first. */
function readSheets(sheets: Sheet[], corrections: Corrections, warnings: Warnings): Found {
  const chosen = sheets.find(({ name }) => name === corrections.sheet)
  const headed = sheets.filter(({ rows }) => findNameHeader(rows))
  const lists = headed.length > 0 ? headed : sheets
  const sheet = chosen ?? lists[0]
  if (!sheet) throw new RefusedFile({ code: 'emptyFile' })
  if (!chosen && lists.length > 1) {
    const text = lists
      .map(({ name }) => excerpt(name))
      .slice(0, 10)
      .join(', ')
    warnings.add({ code: 'severalClasses', values: { count: lists.length, text } })
    for (const { name } of lists.slice(1, 10))
      warnings.add({ code: 'sheetNotRead', values: { text: excerpt(name) } })
  }
  const found = readNameTable(
    { rows: takeRows(sheet.rows, corrections), isTyped: false },
    { ...corrections, separator: undefined },
    warnings,
  )
  return { ...found, sheet: sheet.name }
}

function readSource(source: Source, corrections: Corrections): Roster {
  const warnings = warnOfEncoding(source, corrections.encoding)
  const { entries, table, sheet } =
    'text' in source
      ? readText(source.text, corrections, warnings)
      : readSheets(source.sheets, corrections, warnings)
  if (entries.length === 0 && !warnings.list.some(({ code }) => code === 'noNameColumn'))
    warnings.add({ code: 'noRows' })
  const roster: Roster = {
    names: [],
    origins: [],
    skipped: [],
    warnings: warnings.list,
    reading: { ...describeSource(source), table },
  }
  const hasClassToPick = !corrections.class && (table?.classes?.length ?? 0) > 1
  const limit = hasClassToPick ? MOST_ROWS : NAME_LIMIT
  for (const { column, ...entry } of entries) {
    if ('name' in entry) roster.origins.push([sheet, entry.line, column].join(':'))
    const count = 'fault' in entry ? roster.skipped.push(entry) : roster.names.push(entry.name)
    if (count > limit) throw tooManyNames()
  }
  return roster
}

/** Reads a class list as a teacher pastes or saves it. Two pupils can share a name, so repeats are kept. */
export async function readRoster(bytes: Uint8Array, corrections: Corrections = {}): Promise<Roster> {
  const source = await openSource(bytes, corrections.encoding, corrections.class ? Infinity : MOST_ROWS)
  const roster = readSource(source, corrections)
  // A list that is too long to take whole is shown only with a question, until one of its classes is picked.
  const isTooLong = Math.max(roster.names.length, roster.skipped.length) > NAME_LIMIT
  const settled = corrections.settled?.filter((about) => !isTooLong || about !== 'class')
  roster.reading.doubt =
    doubtEncoding(bytes, roster, corrections) ??
    findDoubt([...proposeReadings(roster, isTooLong)], { ...corrections, settled }, (other) =>
      readSource(source, other).names.map((text) => ({ text })),
    )
  if (isTooLong && !roster.reading.doubt) throw tooManyNames()
  return roster
}
