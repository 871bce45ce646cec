import type { Warning } from '#machines/choices/faults.ts'
import {
  findColumns,
  type Corrections,
  type Separator,
  type Split,
  type TableReading,
} from '#machines/choices/reading.ts'
import { DIFFICULTIES, type Difficulty } from '#machines/choices/rules/question.ts'
import { checkQuestionCount } from '../refusal.ts'
import { showTable, type Row } from '../rows.ts'
import { anyOf, normalizeHeading } from '../text.ts'
import { Warnings } from '../warnings.ts'
import { resolveMark, type Resolution, type Verdict } from './answers.ts'
import { readCellHtml } from './cell-html.ts'
import { isOurExport, missingColumns } from './columns.ts'
import { DEFAULT_DIFFICULTY, type Entry } from './entry.ts'
import { findLayout } from './layout.ts'
import {
  doubtHeadings,
  sortRows,
  splitAtHeaders,
  type Part,
  type QuestionRow,
  type Section,
} from './parts.ts'
import { countsFromZero, doubtSeparateAnswers, fixedStyle, judgePart } from './verdict.ts'

/** A sheet or a text file, and what the preview shows of it. */
interface OpenedRows {
  sections: Section[]
  shown: TableReading
}

/** One of a file's tables: a sheet, or the rows below a new header. The teacher is asked about each by itself. */
export interface Table {
  key: string
  sheet?: string
  shown: TableReading
  /** Those that are about its columns. */
  warnings: Warning[]
  splits: Split[]
  /** Reads this table alone. */
  read: (corrections: Corrections) => Entry[]
}

/** The key of the table that the preview shows. */
export const FIRST_TABLE = '0'

const DIFFICULTY_WORDS = [
  'easy, fácil, baja, 易, 容易, 简单, سهل',
  'medium, medi[ao], intermedi[ao], 中, 中等, 一般, متوسط',
  'hard, difícil, alta, 难, 困难, صعب',
].map(anyOf)

function readDifficulty({ row, cell }: QuestionRow, warnings: Warnings): Difficulty {
  const level = cell('difficulty').slice(0, 40).normalize('NFKC')
  if (level === '') return DEFAULT_DIFFICULTY
  const difficulty = DIFFICULTIES.find(
    (each) =>
      each === Number(level.replace(',', '.')) || DIFFICULTY_WORDS[each - 1]?.test(normalizeHeading(level)),
  )
  if (!difficulty) warnings.addRow('unclearDifficulty', row.line, cell('difficulty'))
  return difficulty ?? DEFAULT_DIFFICULTY
}

function readQuestion(found: QuestionRow, verdict: Verdict, warnings: Warnings): Entry {
  const { row, cell, answers, mark, meanings } = found
  const { line } = row
  if (cell('text') === '') return { line, fault: { code: 'noQuestionText' } }
  if (!answers.some(Boolean)) return { line, fault: { code: 'noAnswers' } }
  const right: Resolution =
    found.truth === undefined ? resolveMark(found, meanings, verdict) : { index: found.truth }
  if ('fault' in right) return { line, fault: right.fault }
  if (right.doubt) warnings.addRow(right.doubt, line, mark)
  return {
    line,
    id: cell('id'),
    setName: cell('set'),
    text: cell('text'),
    choices: answers.flatMap((text, index) => (text === '' ? [] : { text, correct: index === right.index })),
    difficulty: readDifficulty(found, warnings),
    topic: cell('topic'),
    advice: cell('advice'),
    explanation: cell('explanation'),
  }
}

/**
 * Finds the columns and sections of a sheet, or of a text file, which has a `separator` instead of a name. Only the
 * file's first is shown to the teacher, so `header` and `columns` are about no other.
 */
export function openRows(
  { rows, name, separator }: { rows: readonly Row[]; name?: string; separator?: Separator },
  index: number,
  corrections: Corrections,
  warnings: Warnings,
): OpenedRows {
  const own = index === 0 ? corrections : {}
  const layout = findLayout(rows, own)
  const shown = { ...showTable(rows, layout.header, layout.columns), separator }
  const missing = missingColumns(
    layout.columns,
    rows.filter(({ line }) => line > layout.header),
  )
  if (missing.length > 0) {
    warnings.add({ code: 'missingColumns', values: { line: layout.header || 1, columns: missing } })
    return { sections: [], shown }
  }
  if (layout.isGuessed) warnings.add({ code: 'guessedColumns' })
  const first = {
    ...layout,
    key: String(index),
    sheet: name,
    separator,
    isCorrected: own.columns !== undefined,
  }
  return { sections: splitAtHeaders(rows, first, corrections), shown }
}

interface ReadPart {
  part: Part
  entries: Entry[]
  verdict: Verdict
}

function readPart(
  part: Part,
  corrections: Corrections,
  fileCountsFromZero: boolean,
  warnings: Warnings,
): ReadPart {
  const verdict = judgePart(part, corrections.answers, fileCountsFromZero, warnings)
  const html = corrections.html ?? (isOurExport(part.columns) ? 'text' : undefined)
  const questions = part.questions
    .map((row) => readQuestion(row, verdict, warnings))
    .map((entry) => ('fault' in entry ? entry : readCellHtml(entry, html, warnings)))
  return { part, verdict, entries: [...part.skipped, ...questions].sort((a, b) => a.line - b.line) }
}

/** Gathers the parts that share a header into tables. */
function gatherTables(read: readonly ReadPart[], fileCountsFromZero: boolean): Table[] {
  const groups = new Map<string, [ReadPart, ...ReadPart[]]>()
  for (const each of read) {
    const group = groups.get(each.part.key)
    if (group) group.push(each)
    else groups.set(each.part.key, [each])
  }
  return [...groups].map(([key, group]) => {
    const [{ part: top }] = group
    const { header, headings, columns } = top
    function readAgain(corrections: Corrections): Entry[] {
      const unheard = new Warnings()
      const chosen = findColumns(corrections, key) ?? columns
      return group
        .map(({ part }) => sortRows({ ...part, columns: chosen }, corrections, unheard))
        .flatMap((part) => readPart(part, corrections, fileCountsFromZero, unheard).entries)
    }
    const separate = group.flatMap(({ part, verdict }) =>
      verdict.isChosen ? [] : doubtSeparateAnswers(part),
    )
    return {
      key,
      sheet: top.sheet,
      shown: showTable([{ line: header, cells: headings }, ...top.rows], header, columns),
      warnings: [...doubtHeadings(top), ...separate.slice(0, 1)],
      splits: group.flatMap(({ part }) => (part.splits.length > 1 ? part.splits : [])),
      read: readAgain,
    }
  })
}

/** Reads the questions in all of a file's tables, and says how the first was read. */
export function readTables(
  opened: readonly OpenedRows[],
  corrections: Corrections,
  warnings: Warnings,
): { entries: Entry[]; table?: TableReading; tables: Table[] } {
  let count = 0
  const parts = opened
    .flatMap(({ sections }) => sections)
    .map((section) => {
      const part = sortRows(section, corrections, warnings)
      checkQuestionCount((count += part.questions.length))
      return part
    })
  const fileCountsFromZero = countsFromZero(parts)
  const read = parts.map((part) => readPart(part, corrections, fileCountsFromZero, warnings))
  const tables = gatherTables(read, fileCountsFromZero)
  for (const warning of tables.flatMap((table) => table.warnings)) warnings.add(warning)
  const [first] = opened
  const top = read.find(({ part }) => part.key === FIRST_TABLE)
  return {
    entries: read.flatMap(({ entries }) => entries),
    table: first && { ...first.shown, answers: top && !fixedStyle(top.part) ? top.verdict.style : undefined },
    tables,
  }
}
