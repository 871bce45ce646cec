import {
  ANSWER_COLUMNS,
  SEPARATORS,
  type AnswerStyle,
  type Column,
  type Corrections,
  type Separator,
  type TableReading,
} from '#machines/choices/reading.ts'
import { DIFFICULTIES, type Difficulty } from '#machines/choices/rules/question.ts'
import { removeApostrophe } from '../csv.ts'
import { findRowFault, showTable, type Row } from '../rows.ts'
import { excerpt } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import {
  countExplained,
  findMeanings,
  judgeColumn,
  positionIn,
  resolveMark,
  type MarkedRow,
  type Meanings,
  type Verdict,
} from './answers.ts'
import { findRepeatedHeading, hasWrongColumns, missingColumns, readHeadings } from './columns.ts'
import { DEFAULT_DIFFICULTY, type Entry } from './entry.ts'
import { findLayout, type Layout } from './layout.ts'

/** A header and the rows under it. A file that was made by joining tables has several. */
interface Part extends Layout {
  headings: string[]
  rows: Row[]
}

/** A row that holds a question, or what is left of one. */
interface QuestionRow extends MarkedRow {
  row: Row
  cell: (column: Column) => string
  meanings: Meanings
}

const DIFFICULTY_WORDS = ['easy', 'medium', 'hard']

function splitIntoParts(rows: readonly Row[], layout: Layout): Part[] {
  let part: Part = {
    ...layout,
    headings: rows.find(({ line }) => line === layout.header)?.cells ?? [],
    rows: [],
  }
  const parts = [part]
  for (const row of rows.filter(({ line }) => line > layout.header)) {
    const mayBeHeader =
      !/^\d/.test(row.cells[part.columns.indexOf('correct')] ?? '') &&
      row.cells.some((cell) => /^correct/i.test(cell))
    const isRepeat =
      row.cells.length === part.headings.length && row.cells.every((cell, at) => cell === part.headings[at])
    const columns = isRepeat ? part.columns : mayBeHeader ? readHeadings(row) : []
    if (missingColumns(columns).length > 0) part.rows.push(row)
    else parts.push((part = { header: row.line, columns, headings: row.cells, rows: [] }))
  }
  return parts
}

function toQuestionRow(row: Row, columns: readonly Column[]): QuestionRow {
  // Only a table with ids can be one of our exports. Elsewhere a leading apostrophe opens a quotation.
  const cells = columns.includes('id') ? row.cells.map(removeApostrophe) : row.cells
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? ''
  const mark = cell('correct')
  const answers = hasWrongColumns(columns)
    ? cells.filter((_, index) => columns[index] === 'correct' || columns[index] === 'wrong')
    : ANSWER_COLUMNS.map(cell)
  return { row, cell, mark, answers, meanings: findMeanings({ mark, answers }) }
}

function readDifficulty({ row, cell }: QuestionRow, warnings: Warnings): Difficulty {
  const level = cell('difficulty').slice(0, 40).normalize('NFKC').toLowerCase()
  const difficulty = DIFFICULTIES.find(
    (each) => each === Number(level.replace(',', '.')) || DIFFICULTY_WORDS[each - 1] === level,
  )
  if (level !== '' && !difficulty) warnings.addRow('unclearDifficulty', row.line, cell('difficulty'))
  return difficulty ?? DEFAULT_DIFFICULTY
}

function readQuestion(found: QuestionRow, verdict: Verdict, warnings: Warnings): Entry {
  const { row, cell, answers, mark, meanings } = found
  const { line } = row
  if (cell('text') === '') return { line, fault: { code: 'noQuestionText' } }
  if (!answers.some(Boolean)) return { line, fault: { code: 'noAnswers' } }
  const right = resolveMark(found, meanings, verdict)
  if ('fault' in right) return { line, fault: right.fault }
  if (right.doubt) warnings.addRow(right.doubt, line, mark)
  return {
    line,
    id: cell('id'),
    text: cell('text'),
    choices: answers.flatMap((text, index) => (text === '' ? [] : { text, correct: index === right.index })),
    difficulty: readDifficulty(found, warnings),
    topic: cell('topic'),
    advice: cell('advice'),
    explanation: cell('explanation'),
  }
}

/** A line inside a quoted cell that would have been a question, had it been a row. */
function findSwallowedRow({ cells }: Row, separator: Separator): string | undefined {
  const lines = cells.flatMap((cell) => (cell.includes('\n') ? cell.split('\n') : []))
  return lines.find((line) => {
    const pieces = line.split(SEPARATORS[separator]).filter(Boolean)
    return pieces.length > 3 && (pieces.slice(3).some(positionIn) || new Set(pieces).size < pieces.length)
  })
}

/** Says when a column of numbers counts from 0, or may do. */
function warnOfCounting(
  rows: QuestionRow[],
  { style, proven }: Verdict,
  heading: string,
  warnings: Warnings,
): void {
  const zero = rows.find(({ mark }) => positionIn(mark) === '0')
  if (style === 'fromZero' && zero) warnings.add({ code: 'countedFromZero', values: { line: zero.row.line } })
  const meanings = rows.map((row) => row.meanings)
  const fitsBoth = countExplained(meanings, 'fromZero') >= countExplained(meanings, 'fromOne')
  if (style === 'fromOne' && (proven.has('fromZero') || (fitsBoth && /index|idx/i.test(heading))))
    warnings.add({ code: 'mayCountFromZero' })
}

function readPart(
  { columns, headings, rows }: Part,
  { answers, separator }: Corrections,
  warnings: Warnings,
): { entries: Entry[]; style?: AnswerStyle } {
  const faults: Entry[] = []
  const questions: QuestionRow[] = []
  for (const row of rows) {
    const found = toQuestionRow(row, columns)
    // Templates number their unused rows, and give them a time limit.
    if (found.cell('text') === '' && !found.answers.some(Boolean)) continue
    const swallowed = separator && findSwallowedRow(row, separator)
    if (swallowed) warnings.addRow('swallowedRows', row.line, swallowed)
    // In a text file, a cell beyond the header means that an unquoted separator has shifted the row.
    const isShifted = separator && headings.length > 0 && row.cells.slice(headings.length).some(Boolean)
    const fault = isShifted ? ({ code: 'extraCells' } as const) : findRowFault(row, columns)
    if (fault) faults.push({ line: row.line, fault })
    else questions.push(found)
  }
  const hasMarks = !hasWrongColumns(columns)
  const verdict = judgeColumn(
    questions.map(({ meanings }) => meanings),
    hasMarks ? answers : 'text',
  )
  if (!verdict.isChosen)
    warnOfCounting(questions, verdict, headings[columns.indexOf('correct')] ?? '', warnings)
  const entries = [...faults, ...questions.map((row) => readQuestion(row, verdict, warnings))]
  return { entries: entries.sort((a, b) => a.line - b.line), style: hasMarks ? verdict.style : undefined }
}

/** Reads the questions in a table, and says how. `separator` is given for a text file, and not for a sheet. */
export function readTable(
  rows: readonly Row[],
  corrections: Corrections,
  warnings: Warnings,
): { entries: Entry[]; table: TableReading } {
  const layout = findLayout(rows, corrections)
  const table = { ...showTable(rows, layout.header, layout.columns), separator: corrections.separator }
  const missing = missingColumns(layout.columns)
  if (missing.length > 0) {
    warnings.add({ code: 'missingColumns', values: { line: layout.header || 1, columns: missing } })
    return { entries: [], table }
  }
  if (layout.isGuessed) warnings.add({ code: 'guessedColumns' })
  const parts = splitIntoParts(rows, layout).map((part) => {
    const repeated = corrections.columns
      ? undefined
      : findRepeatedHeading({ line: part.header, cells: part.headings }, part.columns)
    if (repeated)
      warnings.add({ code: 'duplicateColumn', values: { line: part.header, text: excerpt(repeated) } })
    return readPart(part, corrections, warnings)
  })
  return { entries: parts.flatMap(({ entries }) => entries), table: { ...table, answers: parts[0]?.style } }
}
