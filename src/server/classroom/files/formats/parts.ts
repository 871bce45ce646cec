import type { QuestionFault, Warning } from '#machines/choices/faults.ts'
import {
  ANSWER_COLUMNS,
  findColumns,
  SEPARATORS,
  type Column,
  type Corrections,
  type Separator,
  type Split,
} from '#machines/choices/reading.ts'
import { removeApostrophe } from '../csv.ts'
import { checkQuestionCount } from '../refusal.ts'
import { findRowFault, joinAtCommas, type Row } from '../rows.ts'
import { excerpt } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { findMeanings, positionIn, type MarkedRow, type Meanings } from './answers.ts'
import { findCountFault, findSplitter, findUsualCount, withoutLabels } from './choice-list.ts'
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
import { findSplits } from './splits.ts'
import { findTruthChoices } from './true-false.ts'

/** A header and the rows under it. A file that was made by joining tables has several. */
export interface Section extends Layout {
  /** Which of the file's tables it belongs to. A header that is only repeated begins no new one. */
  key: string
  sheet?: string
  separator?: Separator
  /** Whether the teacher has said what its columns hold. */
  isCorrected: boolean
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
  /** The ways in which its cells of choices could be split. */
  splits: Split[]
}

/** Divides the rows of a sheet or a text file, of which `first` says how they begin. */
export function splitAtHeaders(
  rows: readonly Row[],
  first: Omit<Section, 'headings' | 'rows'>,
  corrections: Corrections,
): Section[] {
  function begin(section: Omit<Section, 'rows'>): Section {
    const chosen = findColumns(corrections, section.key)
    return { ...section, rows: [], ...(chosen && { columns: chosen, isCorrected: true }) }
  }
  let section = begin({ ...first, headings: rows.find(({ line }) => line === first.header)?.cells ?? [] })
  const sections = [section]
  for (const row of rows.filter(({ line }) => line > first.header)) {
    const mayBeHeader =
      !/^\d/.test(row.cells[section.columns.indexOf('correct')] ?? '') &&
      row.cells.some((cell) => /^correct/i.test(cell)) &&
      row.cells.some((cell) => /^question/i.test(cell))
    const isRepeat =
      row.cells.length === section.headings.length &&
      row.cells.every((cell, at) => cell === section.headings[at])
    const columns = mayBeHeader && !isRepeat ? readHeadings(row) : []
    if (!isRepeat && missingColumns(columns).length > 0) section.rows.push(row)
    else {
      const table = { key: `${first.key}-${row.line}`, columns, headings: row.cells, isCorrected: false }
      section = begin({ ...section, ...(!isRepeat && table), header: row.line })
      sections.push(section)
    }
  }
  return sections.filter((each, index) => index === 0 || each.rows.length > 0)
}

/** Turns a yes or no for each answer into the letters of those with a yes. */
const flagsToMark = (flags: string[]): string =>
  flags
    .flatMap((flag, index) => (/^(1|x|y|yes|true|correct|✓)$/i.test(flag) ? 'ABCDEFGH'.charAt(index) : []))
    .join()

/** A row's answers, and why they cannot be trusted, if so. */
type AnswerReader = (cells: string[]) => { answers: string[]; fault?: QuestionFault }

/** The column that has several answers in each cell, or -1. */
function findListColumn({ columns, headings }: Section): number {
  const wrong = columns.indexOf('wrong')
  const isWrongList =
    wrong === columns.lastIndexOf('wrong') &&
    /(answer|option|choice|distractor)s/i.test(headings[wrong] ?? '')
  return hasWrongColumns(columns) ? (isWrongList ? wrong : -1) : columns.indexOf('choices')
}

/** The ways in which the cells of that column could be split. Warns if there are several. */
function weighSplits(section: Section, chosen: Split | undefined, warnings: Warnings): Split[] {
  const { columns, rows } = section
  const list = findListColumn(section)
  if (list < 0) return []
  const mark = hasWrongColumns(columns) || hasFlagColumns(columns) ? undefined : columns.indexOf('correct')
  const { splits, example } = findSplits(
    rows.map(({ line, cells }) => ({
      line,
      list: cells[list] ?? '',
      mark: mark === undefined ? mark : (cells[mark] ?? ''),
    })),
  )
  if (chosen && splits.includes(chosen)) return [chosen]
  if (example && !chosen) warnings.addRow('unsureSplit', example.line, example.list)
  return splits
}

/** Finds how a section's rows give their answers: a column for each, or several in one cell. */
function findAnswerReader(section: Section, way: Split = 'atEach'): AnswerReader {
  const { columns, rows } = section
  const list = findListColumn(section)
  const lists = list < 0 ? [] : rows.map(({ cells }) => cells[list] ?? '')
  const splitCell = findSplitter(lists, way)
  const usual = findUsualCount(lists.map(splitCell))
  const readList: AnswerReader = (cells) => {
    const split = splitCell(cells[list] ?? '')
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

/** In a text file, a cell beyond the header means that an unquoted separator has shifted the row. */
const hasExtraCells = ({ cells }: Row, { separator, headings }: Section): boolean =>
  separator !== undefined && headings.length > 0 && cells.slice(headings.length).some(Boolean)

/**
 * Finds the rows that are sound questions if a comma with a space after it is a part of the text. They are joined
 * there only if the teacher says so. She is asked unless they are a few that would be skipped anyway.
 */
function mendRows(
  section: Section,
  readAnswers: AnswerReader,
  { commas }: Corrections,
  warnings: Warnings,
): Row[] {
  const { columns, rows } = section
  const isSound = (row: Row): boolean =>
    !hasExtraCells(row, section) && Object.keys(toQuestionRow(row, columns, readAnswers).meanings).length > 0
  const shifted = new Set(rows.filter((row) => row.afterComma && isSound(joinAtCommas(row))))
  if (commas === 'inText') return rows.map((row) => (shifted.has(row) ? joinAtCommas(row) : row))
  const doubted = shifted.size > rows.length / 2 ? [...shifted] : [...shifted].filter(isSound)
  for (const row of commas ? [] : doubted)
    warnings.addRow('strayCommas', row.line, joinAtCommas(row).cells[(row.afterComma?.[0] ?? 0) - 1] ?? '')
  return rows
}

export function sortRows(section: Section, corrections: Corrections, warnings: Warnings): Part {
  const { columns, headings, separator } = section
  // As many rows may be skipped as are used. A table that is longer still is refused before it is studied.
  checkQuestionCount(section.rows.filter(({ cells }) => cells[columns.indexOf('text')]).length / 2)
  const splits = weighSplits(section, corrections.split, warnings)
  const part: Part = { ...section, questions: [], skipped: [], skippedMarks: [], splits }
  const readAnswers = findAnswerReader(section, splits[0])
  for (const row of mendRows(section, readAnswers, corrections, warnings)) {
    const found = toQuestionRow(row, columns, readAnswers)
    // Templates number their unused rows, and give them a time limit.
    if (found.cell('text') === '' && !found.answers.some(Boolean)) continue
    const swallowed = separator && findSwallowedRow(row, separator)
    if (swallowed) warnings.addRow('swallowedRows', row.line, swallowed)
    const isShifted = hasExtraCells(row, section)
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

/** What a header leaves in doubt, unless the teacher has said what its columns hold. */
export function doubtHeadings({ header: line, headings, columns, isCorrected }: Section): Warning[] {
  if (isCorrected) return []
  const repeated = findRepeatedHeading({ line, cells: headings }, columns)
  const rival = findRivalHeading(headings, columns)
  const used = excerpt(headings[columns.indexOf('correct')] ?? '')
  const warnings: Warning[] = []
  if (repeated) warnings.push({ code: 'duplicateColumn', values: { line, text: excerpt(repeated) } })
  if (rival && rival !== repeated)
    warnings.push({ code: 'rivalColumn', values: { used, text: excerpt(rival) } })
  return warnings
}
