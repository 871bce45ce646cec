import type { QuestionFault } from '#machines/choices/faults.ts'
import {
  ANSWER_COLUMNS,
  SEPARATORS,
  type Column,
  type Corrections,
  type Separator,
} from '#machines/choices/reading.ts'
import { removeApostrophe } from '../csv.ts'
import { checkQuestionCount } from '../refusal.ts'
import { findRowFault, type Row } from '../rows.ts'
import { excerpt } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { findMeanings, positionIn, type MarkedRow, type Meanings } from './answers.ts'
import { findCountFault, findDivider, findUsualCount, splitChoices, withoutLabels } from './choice-list.ts'
import {
  findRepeatedHeading,
  findRivalHeading,
  hasFlagColumns,
  hasWrongColumns,
  isOurExport,
  missingColumns,
  readHeadings,
} from './columns.ts'
import type { Entry } from './entry.ts'
import type { Layout } from './layout.ts'
import { findTruthChoices } from './true-false.ts'

/** A header and the rows under it. A file that was made by joining tables has several. */
interface Section extends Layout {
  headings: string[]
  rows: Row[]
}

/** A row that holds a question, or what is left of one. */
export interface QuestionRow extends MarkedRow {
  row: Row
  cell: (column: Column) => string
  meanings: Meanings
  /** The index of the right answer in a true/false row, whose answers are not in the file. */
  truth?: number
  /** Why the cell that lists the answers cannot be trusted. */
  fault?: QuestionFault
}

/** A section whose rows have been sorted into questions and those that cannot be read. */
export interface Part extends Section {
  questions: QuestionRow[]
  skipped: Entry[]
  /** What the skipped rows seem to give as their correct answers. */
  skippedMarks: string[]
}

function splitAtHeaders(rows: readonly Row[], layout: Layout): Section[] {
  let section: Section = {
    ...layout,
    headings: rows.find(({ line }) => line === layout.header)?.cells ?? [],
    rows: [],
  }
  const sections = [section]
  for (const row of rows.filter(({ line }) => line > layout.header)) {
    const mayBeHeader =
      !/^\d/.test(row.cells[section.columns.indexOf('correct')] ?? '') &&
      row.cells.some((cell) => /^correct/i.test(cell)) &&
      row.cells.some((cell) => /^question/i.test(cell))
    const isRepeat =
      row.cells.length === section.headings.length &&
      row.cells.every((cell, at) => cell === section.headings[at])
    const columns = isRepeat ? section.columns : mayBeHeader ? readHeadings(row) : []
    if (!isRepeat && missingColumns(columns).length > 0) section.rows.push(row)
    else sections.push((section = { header: row.line, columns, headings: row.cells, rows: [] }))
  }
  return sections
}

/** Turns a yes or no for each answer into the letters of those with a yes. */
const flagsToMark = (flags: string[]): string =>
  flags
    .flatMap((flag, index) => (/^(1|x|y|yes|true|correct|✓)$/i.test(flag) ? 'ABCDEFGH'.charAt(index) : []))
    .join()

/** A row's answers, and why they cannot be trusted, if so. */
type AnswerReader = (cells: string[]) => { answers: string[]; fault?: QuestionFault }

/** Finds how a section's rows give their answers: a column for each, or several in one cell. */
function findAnswerReader({ columns, headings, rows }: Section): AnswerReader {
  const wrong = columns.indexOf('wrong')
  const isWrongList =
    wrong === columns.lastIndexOf('wrong') &&
    /(answer|option|choice|distractor)s/i.test(headings[wrong] ?? '')
  const list = hasWrongColumns(columns) ? (isWrongList ? wrong : -1) : columns.indexOf('choices')
  const lists = list < 0 ? [] : rows.map(({ cells }) => cells[list] ?? '')
  const divider = findDivider(lists)
  const usual = findUsualCount(lists.map((cell) => splitChoices(cell, divider)))
  const readList: AnswerReader = (cells) => {
    const split = splitChoices(cells[list] ?? '', divider)
    return { answers: split.choices, fault: findCountFault(split, usual) }
  }
  const isAnswer = (at: number): boolean => columns[at] === 'correct' || columns[at] === 'wrong'
  if (hasWrongColumns(columns))
    return (cells) => {
      const { answers, fault } = readList(cells)
      return {
        answers: cells.flatMap((cell, at) => (at === list ? answers : isAnswer(at) ? cell : [])),
        fault,
      }
    }
  if (list >= 0) return readList
  const places = ANSWER_COLUMNS.map((column) => columns.indexOf(column))
  const isExport = isOurExport(columns)
  return (cells) => {
    const answers = places.map((at) => cells[at] ?? '')
    return { answers: isExport ? answers : withoutLabels(answers) }
  }
}

/** Gives their two choices to the rows that say only "true" or "false". */
function addTruthChoices(questions: QuestionRow[], columns: readonly Column[]): QuestionRow[] {
  const isBare = ({ answers }: QuestionRow): boolean =>
    answers.filter(Boolean).length === (hasWrongColumns(columns) ? 1 : 0)
  const choices = findTruthChoices(
    hasFlagColumns(columns) ? [] : questions.filter(isBare).map(({ mark }) => mark),
  )
  return questions.map((question) => {
    const found = isBare(question) ? choices.get(question.mark) : undefined
    return found ? { ...question, answers: found.answers, truth: found.index } : question
  })
}

function toQuestionRow(row: Row, columns: readonly Column[], readAnswers: AnswerReader): QuestionRow {
  // Only a table with ids can be one of our exports. Elsewhere a leading apostrophe opens a quotation.
  const cells = columns.includes('id') ? row.cells.map(removeApostrophe) : row.cells
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? ''
  const mark = hasFlagColumns(columns)
    ? flagsToMark(cells.filter((_, index) => columns[index] === 'correct'))
    : cell('correct')
  const { answers, fault } = readAnswers(cells)
  return { row, cell, mark, answers, fault, meanings: findMeanings({ mark, answers }) }
}

/** A line inside a quoted cell that would have been a question, had it been a row. */
function findSwallowedRow({ cells }: Row, separator: Separator): string | undefined {
  const lines = cells.flatMap((cell) => (cell.includes('\n') ? cell.split('\n') : []))
  return lines.find((line) => {
    const pieces = line.split(SEPARATORS[separator]).filter(Boolean)
    return pieces.length > 3 && (pieces.slice(3).some(positionIn) || new Set(pieces).size < pieces.length)
  })
}

function sortRows(section: Section, separator: Separator | undefined, warnings: Warnings): Part {
  const { columns, headings, rows } = section
  const part: Part = { ...section, questions: [], skipped: [], skippedMarks: [] }
  const readAnswers = findAnswerReader(section)
  for (const row of rows) {
    const found = toQuestionRow(row, columns, readAnswers)
    // Templates number their unused rows, and give them a time limit.
    if (found.cell('text') === '' && !found.answers.some(Boolean)) continue
    const swallowed = separator && findSwallowedRow(row, separator)
    if (swallowed) warnings.addRow('swallowedRows', row.line, swallowed)
    // In a text file, a cell beyond the header means that an unquoted separator has shifted the row.
    const isShifted = separator && headings.length > 0 && row.cells.slice(headings.length).some(Boolean)
    const fault = isShifted ? ({ code: 'extraCells' } as const) : (findRowFault(row, columns) ?? found.fault)
    if (fault) {
      const shift = isShifted ? row.cells.length - headings.length : 0
      part.skipped.push({ line: row.line, fault })
      part.skippedMarks.push(row.cells[columns.indexOf('correct') + shift] ?? '')
    } else part.questions.push(found)
    checkQuestionCount(part.questions.length)
    checkQuestionCount(part.skipped.length)
  }
  return { ...part, questions: addTruthChoices(part.questions, columns) }
}

function warnOfHeadings({ header: line, headings, columns }: Section, warnings: Warnings): void {
  const repeated = findRepeatedHeading({ line, cells: headings }, columns)
  const rival = findRivalHeading(headings, columns)
  if (repeated) warnings.add({ code: 'duplicateColumn', values: { line, text: excerpt(repeated) } })
  if (rival && rival !== repeated) {
    const used = excerpt(headings[columns.indexOf('correct')] ?? '')
    warnings.add({ code: 'rivalColumn', values: { used, text: excerpt(rival) } })
  }
}

export function findParts(
  rows: readonly Row[],
  layout: Layout,
  corrections: Corrections,
  warnings: Warnings,
): Part[] {
  return splitAtHeaders(rows, layout)
    .filter((section, index) => index === 0 || section.rows.length > 0)
    .map((section) => {
      // A header that is only repeated has been judged already.
      if (!corrections.columns && (section.header === layout.header || section.columns !== layout.columns))
        warnOfHeadings(section, warnings)
      return sortRows(section, corrections.separator, warnings)
    })
}
