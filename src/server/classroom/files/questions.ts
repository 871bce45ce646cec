import {
  SEPARATORS,
  type Corrections,
  type Sample,
  type Separator,
  type TableReading,
} from '#machines/choices/reading.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import { delimitedRows } from './delimited.ts'
import { doubtEncoding, findDoubt } from './doubts.ts'
import { readAnswerLine } from './formats/aiken-lines.ts'
import { readAiken } from './formats/aiken.ts'
import { validateEntry, type Entry } from './formats/entry.ts'
import { GIFT_SYNTAX, readGift } from './formats/gift.ts'
import { findHeader, MAX_TITLE_ROWS, usualWidth } from './formats/layout.ts'
import { proposeReadings, toSample, unlessMostlyLost } from './formats/proposals.ts'
import { openRows, readTables, type Table } from './formats/table.ts'
import { checkQuestionCount, RefusedFile } from './refusal.ts'
import { firstRows, type Sheet } from './rows.ts'
import { describeSource, openSource, warnOfEncoding, type Source } from './source.ts'
import { excerpt, nonBlankLines } from './text.ts'
import type { ReaderNotes, Warnings } from './warnings.ts'

/** How much of a text file decides its format. */
const OPENING_CHARACTERS = 500_000

/** With fewer columns than a question and two answers, a sheet is taken for notes. */
const LEAST_COLUMNS = 3

export interface QuestionFile extends ReaderNotes {
  questions: (Draft & { line: number })[]
}

interface Found {
  entries: Iterable<Entry>
  table?: TableReading
  tables?: Table[]
}

/** Reads the chosen sheet, or else every sheet with the headings. The first is the one that is shown and corrected. */
function readSheets(sheets: Sheet[], corrections: Corrections, warnings: Warnings): Found {
  const chosen = sheets.filter(({ name }) => name === corrections.sheet)
  const headed = sheets.filter(({ rows }) => findHeader(rows))
  const tables = sheets.filter(({ rows }) => usualWidth(rows) >= LEAST_COLUMNS)
  const read = [chosen, headed, tables.slice(0, 1)].find((list) => list.length > 0)
  if (!read) throw new RefusedFile({ code: 'noQuestionsInSheets' })
  for (const { name } of tables.filter((sheet) => chosen.length === 0 && !read.includes(sheet)))
    warnings.add({ code: 'sheetNotRead', values: { text: excerpt(name) } })
  const opened = read.map((sheet, index) => openRows(sheet, index, corrections, warnings))
  return readTables(opened, corrections, warnings)
}

function findMoodleReader(
  opening: string,
): ((text: string, warnings: Warnings) => Iterable<Entry>) | undefined {
  let [aiken, gift] = [0, 0]
  for (const line of nonBlankLines(opening)) {
    if (readAnswerLine(line.text) !== undefined) aiken++
    else if (GIFT_SYNTAX.test(line.text)) gift++
  }
  // Aiken's options can hold code with braces, but GIFT has no use for an "ANSWER:" after "B)".
  if (aiken > gift || (aiken > 0 && /^B[.)] /m.test(opening) && !/\{\s*[=~]/.test(opening))) return readAiken
  return gift > 0 ? readGift : undefined
}

function readText(text: string, corrections: Corrections, warnings: Warnings): Found {
  const opening = text.slice(0, OPENING_CHARACTERS)
  const trials = (Object.keys(SEPARATORS) as Separator[]).map((separator) => {
    const rows = firstRows(delimitedRows(opening, separator), MAX_TITLE_ROWS)
    return { separator, isHeaded: findHeader(rows) !== undefined, width: usualWidth(rows) }
  })
  let separator = corrections.separator ?? trials.find(({ isHeaded }) => isHeaded)?.separator
  if (!separator) {
    const readMoodle = findMoodleReader(opening)
    if (readMoodle) return { entries: readMoodle(text, warnings) }
    separator = trials.toSorted((a, b) => b.width - a.width).find(({ width }) => width > 1)?.separator
  }
  if (!separator) throw new RefusedFile({ code: 'noQuestionsInText' })
  const opened = openRows({ rows: [...delimitedRows(text, separator)], separator }, 0, corrections, warnings)
  return readTables([opened], corrections, warnings)
}

function readSource(source: Source, corrections: Corrections): { file: QuestionFile; tables: Table[] } {
  const warnings = warnOfEncoding(source, corrections.encoding)
  const {
    entries,
    table,
    tables = [],
  } = 'text' in source
    ? readText(source.text, corrections, warnings)
    : readSheets(source.sheets, corrections, warnings)
  const file: QuestionFile = {
    questions: [],
    skipped: [],
    warnings: warnings.list,
    reading: { ...describeSource(source), table },
  }
  for (const found of entries) {
    const entry = validateEntry(found)
    const count = 'fault' in entry ? file.skipped.push(entry) : file.questions.push(entry)
    checkQuestionCount(count)
  }
  if (file.questions.length + file.skipped.length + warnings.list.length === 0 && table)
    warnings.add({ code: 'noRows' })
  return { file, tables }
}

/** Reads a table, GIFT or Aiken, told apart by content. A bad question does not spoil the others. */
export async function readQuestionFile(
  bytes: Uint8Array,
  corrections: Corrections = {},
): Promise<QuestionFile> {
  const source = await openSource(bytes, corrections.encoding)
  const { file, tables } = readSource(source, corrections)
  const readOtherwise = (other: Corrections): Sample[] =>
    unlessMostlyLost(readSource(source, other).file.questions, file.questions.length).map(toSample)
  file.reading.doubt =
    doubtEncoding(bytes, file, corrections) ??
    findDoubt(proposeReadings(file, tables, corrections), corrections, readOtherwise)
  return file
}
