import type { Labels } from '#machines/choices/labels.ts'
import { CLASS_LIMIT, SCHOOL_LIMIT, type Corrections, type Separator } from '#machines/choices/reading.ts'
import { delimitedRows } from './delimited.ts'
import { doubtEncoding, findDoubt } from './doubts.ts'
import { mendRows } from './names/commas.ts'
import { toNameEntry } from './names/entry.ts'
import { findNameHeader, hasNameHeading, isNameLike } from './names/layout.ts'
import { proposeReadings, type Member } from './names/proposals.ts'
import { readNameTable, type ReadTable } from './names/table.ts'
import { RefusedFile } from './refusal.ts'
import { countFilled, firstRows, type Row, type Sheet } from './rows.ts'
import { describeSource, openSource, warnOfEncoding, type Source } from './source.ts'
import { excerpt } from './text.ts'
import type { ReaderNotes, Warnings } from './warnings.ts'

/** A school's list may have a title above each class. One that is longer still is refused before it is studied. */
const MOST_ROWS = SCHOOL_LIMIT + 500

const tooManyNames = (): RefusedFile =>
  new RefusedFile({ code: 'tooManyNames', values: { most: CLASS_LIMIT } })

const tooManyRows = (): RefusedFile =>
  new RefusedFile({ code: 'tooManyRows', values: { most: SCHOOL_LIMIT } })

function takeRows(rows: Iterable<Row>): Row[] {
  const taken = firstRows(rows, MOST_ROWS + 1)
  if (taken.length > MOST_ROWS) throw tooManyRows()
  return taken
}

export interface Roster extends ReaderNotes {
  names: string[]
  origins: string[]
}

interface Found extends Partial<ReadTable> {
  entries: ReadTable['entries']
  sheet?: string
}

/** Reads one file in the way that the corrections say. */
type Reader = (corrections: Corrections, warnings: Warnings) => Found

/** Picks the separator that gives the widest header or, if there is no such header, splits the most lines. */
function guessSeparator(text: string): Separator {
  const trials = (['tab', 'semicolon', 'comma', 'bar'] as const).map((separator) => {
    const rows = firstRows(delimitedRows(text, separator), CLASS_LIMIT)
    const width = Math.max(1, countFilled(findNameHeader(rows)))
    return { separator, width, splits: rows.filter(({ cells }) => cells.length > 1).length }
  })
  return trials.toSorted((a, b) => b.width - a.width || b.splits - a.splits)[0]?.separator ?? 'comma'
}

/** Reads names that are all on one line. Two words around a comma, as in "Smith, John", are one pupil. */
function readOneLine(row: Row, separator: Separator, { pairs }: Corrections, warnings: Warnings): Found {
  const cells = row.cells.filter(Boolean)
  const isPair = separator === 'comma' && cells.length === 2 && cells.every(isNameLike)
  if (isPair && !pairs) warnings.addRow('oneOrTwoPupils', row.line, cells.join(', '))
  const isOnePupil = pairs ? pairs === 'one' : !cells.every((cell) => cell.includes(' '))
  const names = isPair && isOnePupil ? [cells.join(', ')] : cells
  return { entries: names.map((name, column) => ({ ...toNameEntry(row.line, name), column })) }
}

/** The text is split into rows once, however many readings of it are tried. */
function openText(text: string, chosen: Separator | undefined, labels: Labels): Reader {
  const separator = chosen ?? guessSeparator(text.slice(0, 200_000))
  // A lone line may have an empty cell after each name. One extra name shows that the list is too long.
  const [line] = text.trim().includes('\n') ? [] : delimitedRows(text, separator, 2 * CLASS_LIMIT + 2)
  if (line && !hasNameHeading(line))
    return (corrections, warnings) => readOneLine(line, separator, corrections, warnings)

  const rows = takeRows(delimitedRows(text, separator))
  const isRagged = rows.filter(({ cells }) => cells.length === 1).length > rows.length / 2
  const isTyped =
    countFilled(findNameHeader(rows)) < 2 && (isRagged || (separator === 'comma' && !/,\S/.test(text)))
  return (corrections, warnings) =>
    readNameTable(
      {
        rows: separator === 'comma' && !isTyped ? mendRows(rows, corrections, warnings) : rows,
        isTyped,
        labels: [labels.fileName, labels.className],
      },
      { ...corrections, separator },
      warnings,
    )
}

function warnOfSheets(lists: readonly Sheet[], warnings: Warnings): void {
  const names = lists.slice(0, 10).map(({ name }) => excerpt(name))
  warnings.add({ code: 'severalClasses', values: { count: lists.length, text: names.join(', ') } })
  for (const text of names.slice(1)) warnings.add({ code: 'sheetNotRead', values: { text } })
}

/** Reads the chosen sheet, or the first that has a header, or else the first. */
function openSheets(sheets: Sheet[], { fileName, className }: Labels): Reader {
  const headed = sheets.filter(({ rows }) => findNameHeader(rows))
  const lists = headed.length > 0 ? headed : sheets
  return (corrections, warnings) => {
    const chosen = sheets.find(({ name }) => name === corrections.sheet)
    const sheet = chosen ?? lists[0]
    if (!sheet) throw new RefusedFile({ code: 'emptyFile' })
    if (!chosen && lists.length > 1) warnOfSheets(lists, warnings)
    const table = { rows: takeRows(sheet.rows), isTyped: false, labels: [fileName, className, sheet.name] }
    return { ...readNameTable(table, { ...corrections, separator: undefined }, warnings), sheet: sheet.name }
  }
}

function readSource(source: Source, read: Reader, corrections: Corrections): Roster & { members: Member[] } {
  const warnings = warnOfEncoding(source, corrections.encoding)
  const { entries, table, sheet, groupsOf } = read(corrections, warnings)
  if (entries.length === 0 && !warnings.list.some(({ code }) => code === 'noNameColumn'))
    warnings.add({ code: 'noRows' })
  const pupils = entries.filter((entry) => 'name' in entry)
  const skipped = entries.filter((entry) => 'fault' in entry).map(({ line, fault }) => ({ line, fault }))
  const hasClassToPick = !corrections.class && (table?.classes?.length ?? 0) > 1
  if (pupils.length > SCHOOL_LIMIT) throw tooManyRows()
  if (!hasClassToPick && Math.max(pupils.length, skipped.length) > CLASS_LIMIT) throw tooManyNames()
  return {
    names: pupils.map(({ name }) => name),
    origins: pupils.map(({ line, column }) => [sheet, line, column].join(':')),
    members: pupils.map((pupil) => ({ text: pupil.name, ...groupsOf?.(pupil) })),
    skipped,
    warnings: warnings.list,
    reading: { ...describeSource(source), table },
  }
}

/** Reads a class list as a teacher pastes or saves it. Two pupils can share a name, so repeats are kept. */
export async function readRoster(
  bytes: Uint8Array,
  corrections: Corrections = {},
  labels: Labels = {},
): Promise<Roster> {
  const source = await openSource(bytes, corrections.encoding, MOST_ROWS)
  const read =
    'text' in source
      ? openText(source.text, corrections.separator, labels)
      : openSheets(source.sheets, labels)
  const { members, ...roster } = readSource(source, read, corrections)
  // A list that is too long to take whole gives no names, but only questions, until one of its classes is picked.
  const isTooLong = roster.names.length > CLASS_LIMIT
  const settled = corrections.settled?.filter((about) => !isTooLong || about !== 'class')
  roster.reading.doubt =
    doubtEncoding(bytes, roster, corrections) ??
    findDoubt(proposeReadings(roster, members), { ...corrections, settled }, (other) =>
      readSource(source, read, other).names.map((text) => ({ text })),
    )
  if (isTooLong && !roster.reading.doubt) throw tooManyNames()
  return isTooLong ? { ...roster, names: [], origins: [], skipped: [] } : roster
}
