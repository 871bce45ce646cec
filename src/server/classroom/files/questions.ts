import type { SkippedEntry } from '#machines/choices/faults.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import { delimitedRows, DELIMITERS } from './delimited.ts'
import { AIKEN_ANSWER, readAiken } from './formats/aiken.ts'
import { validateEntry, type Entry } from './formats/entry.ts'
import { GIFT_SYNTAX, readGift } from './formats/gift.ts'
import { parseHeader, MAX_TITLE_ROWS, readTable, type Header } from './formats/table.ts'
import { RefusedFile } from './refusal.ts'
import { firstRows, type Row } from './rows.ts'
import { openSource } from './source.ts'
import { nonBlankLines } from './text.ts'

export { FILE_LIMIT_BYTES } from '#machines/choices/classroom.ts'
export { checkFileSize } from './source.ts'

export const QUESTION_LIMIT = 5000

/** How much of a text file decides its format. */
const OPENING_CHARACTERS = 500_000

export interface QuestionFile {
  questions: (Draft & { line: number })[]
  skipped: SkippedEntry[]
}

const candidateHeaders = (rows: Iterable<Row>): Header[] => firstRows(rows, MAX_TITLE_ROWS).map(parseHeader)

const isComplete = (header: Header): boolean => header.missing.length === 0

/** Names the columns that the likeliest header lacks, or gives `fallback` if no row looks like a header. */
function noTable(headers: Header[], fallback: 'noQuestionsInSheets' | 'noQuestionsInText'): RefusedFile {
  const [nearest] = headers.toSorted((a, b) => b.columns.size - a.columns.size)
  if (!nearest || nearest.columns.size < 2) return new RefusedFile({ code: fallback })
  return new RefusedFile({ code: 'missingColumns', values: { line: nearest.line, columns: nearest.missing } })
}

function* sheetEntries(sheets: Iterable<Row>[]): Generator<Entry> {
  const seen: Header[] = []
  for (const sheet of sheets) {
    const rows = [...sheet]
    const headers = candidateHeaders(rows)
    const header = headers.find(isComplete)
    if (header) yield* readTable(rows, header, 'sheet')
    seen.push(...headers)
  }
  if (!seen.some(isComplete)) throw noTable(seen, 'noQuestionsInSheets')
}

function textEntries(text: string): Iterable<Entry> {
  const opening = text.slice(0, OPENING_CHARACTERS)
  const seen: Header[] = []
  for (const delimiter of DELIMITERS) {
    const headers = candidateHeaders(delimitedRows(opening, delimiter))
    const header = headers.find(isComplete)
    if (header) return readTable(delimitedRows(text, delimiter), header, 'text')
    seen.push(...headers)
  }
  let [aiken, gift] = [0, 0]
  for (const line of nonBlankLines(opening)) {
    if (AIKEN_ANSWER.test(line.text)) aiken++
    else if (GIFT_SYNTAX.test(line.text)) gift++
  }
  // Aiken's options can hold code with braces, but GIFT has no use for an "ANSWER:" after "B)".
  if (aiken > gift || (aiken > 0 && /^B[.)] /m.test(opening) && !/\{\s*[=~]/.test(opening)))
    return readAiken(text)
  if (gift > 0) return readGift(text)
  throw noTable(seen, 'noQuestionsInText')
}

/** Reads a table, GIFT or Aiken, told apart by content. A bad question does not spoil the others. */
export async function readQuestionFile(bytes: Uint8Array): Promise<QuestionFile> {
  const source = await openSource(bytes)
  const { questions, skipped }: QuestionFile = { questions: [], skipped: [] }
  for (const found of 'text' in source ? textEntries(source.text) : sheetEntries(source.sheets)) {
    const entry = validateEntry(found)
    const count = 'fault' in entry ? skipped.push(entry) : questions.push(entry)
    if (count > QUESTION_LIMIT)
      throw new RefusedFile({ code: 'tooManyQuestions', values: { most: QUESTION_LIMIT } })
  }
  return { questions, skipped }
}
