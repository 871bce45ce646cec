import type { Corrections, TableReading } from '#machines/choices/reading.ts'
import { DIFFICULTIES, type Difficulty } from '#machines/choices/rules/question.ts'
import { checkQuestionCount } from '../refusal.ts'
import { showTable, type Row } from '../rows.ts'
import { anyOf, normalizeHeading } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { resolveMark, type Resolution, type Verdict } from './answers.ts'
import { readCellHtml } from './cell-html.ts'
import { isOurExport, missingColumns } from './columns.ts'
import { DEFAULT_DIFFICULTY, type Entry } from './entry.ts'
import { findLayout } from './layout.ts'
import { findParts, type Part, type QuestionRow } from './parts.ts'
import { countsFromZero, fixedStyle, judgePart } from './verdict.ts'

interface Table {
  parts: Part[]
  shown: TableReading
}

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

/** Finds a table's columns and rows. `separator` is given for a text file, and not for a sheet. */
export function openTable(rows: readonly Row[], corrections: Corrections, warnings: Warnings): Table {
  const layout = findLayout(rows, corrections)
  const shown = { ...showTable(rows, layout.header, layout.columns), separator: corrections.separator }
  const missing = missingColumns(
    layout.columns,
    rows.filter(({ line }) => line > layout.header),
  )
  if (missing.length > 0) {
    warnings.add({ code: 'missingColumns', values: { line: layout.header || 1, columns: missing } })
    return { parts: [], shown }
  }
  if (layout.isGuessed) warnings.add({ code: 'guessedColumns' })
  return { parts: findParts(rows, layout, corrections, warnings), shown }
}

/** Reads the questions in all of a file's tables, and says how the first was read. */
export function readTables(
  tables: readonly Table[],
  corrections: Corrections,
  warnings: Warnings,
): { entries: Entry[]; table?: TableReading } {
  const parts = tables.flatMap((table) => table.parts)
  checkQuestionCount(parts.reduce((count, { questions }) => count + questions.length, 0))
  const fileCountsFromZero = countsFromZero(parts)
  const read = parts.map((part) => {
    const verdict = judgePart(part, corrections.answers, fileCountsFromZero, warnings)
    const html = corrections.html ?? (isOurExport(part.columns) ? 'text' : undefined)
    const questions = part.questions
      .map((row) => readQuestion(row, verdict, warnings))
      .map((entry) => ('fault' in entry ? entry : readCellHtml(entry, html, warnings)))
    const entries = [...part.skipped, ...questions]
    return {
      entries: entries.sort((a, b) => a.line - b.line),
      style: fixedStyle(part) ? undefined : verdict.style,
    }
  })
  const [first] = tables
  return {
    entries: read.flatMap(({ entries }) => entries),
    table: first && { ...first.shown, answers: first.parts.length > 0 ? read[0]?.style : undefined },
  }
}
