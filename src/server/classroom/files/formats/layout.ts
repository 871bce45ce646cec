import { ANSWER_COLUMNS, ANSWER_STYLES, type Column, type Corrections } from '#machines/choices/reading.ts'
import { LEAST_CHOICES, MOST_CHOICES } from '#machines/choices/rules/question.ts'
import { countFilled, widthOf, type Row } from '../rows.ts'
import { countExplained, findMeanings, type Meanings } from './answers.ts'
import { hasAnswerColumns, isTrueFalseTable, missingColumns, readHeadings } from './columns.ts'
import { isAboutPoints } from './headings.ts'
import { isTruthValue } from './true-false.ts'

/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50

/** Where a table's header is and what its columns hold. `header` is a line, or 0 if there is none. */
export interface Layout {
  header: number
  columns: Column[]
  /** Whether the columns were told from their cells, because the headings meant nothing. */
  isGuessed?: boolean
}

/** The first of the top rows that has every heading that a table of questions needs. */
export const findHeader = (rows: readonly Row[]): Row | undefined =>
  rows
    .slice(0, MAX_TITLE_ROWS)
    .find(
      (row, index) =>
        missingColumns(readHeadings(row), rows.slice(index + 1, index + MAX_TITLE_ROWS)).length === 0,
    )

/** How many cells most rows fill. */
export const usualWidth = (rows: readonly Row[]): number =>
  rows.map(countFilled).sort((a, b) => a - b)[rows.length >> 1] ?? 0

/** The share of rows in which a column must name an answer, to be taken for the correct answer. */
const CONVINCING = 0.9
/** The least average length of a column of questions. */
const SHORTEST_QUESTION = 6

/** Looks for the usual order in a table: the longest texts, some answers, and a column that names one of them. */
function guessFromCells(top: Row, rest: readonly Row[]): Layout | undefined {
  const lengths = Array.from({ length: widthOf(rest) }, (_, column) =>
    rest.reduce((sum, { cells }) => sum + (cells[column]?.length ?? 0), 0),
  )
  const text = lengths.findIndex((length) => length >= Math.max(...lengths) / 2)
  if ((lengths[text] ?? 0) < SHORTEST_QUESTION * rest.length) return undefined
  const following = [...lengths.keys()].filter((at) => at > text && !isAboutPoints(top.cells[at] ?? ''))
  for (const correct of following.slice(LEAST_CHOICES, MOST_CHOICES + 1)) {
    const answers = following.filter((at) => at < correct)
    const meaningsOf = ({ cells }: Row): Meanings =>
      findMeanings({ mark: cells[correct] ?? '', answers: answers.map((at) => cells[at] ?? '') })
    const meanings = rest.map(meaningsOf)
    const style = ANSWER_STYLES.find((each) => countExplained(meanings, each) >= CONVINCING * rest.length)
    if (!style) continue
    const before = Array.from({ length: correct }, (_, at): Column =>
      at === text ? 'text' : (ANSWER_COLUMNS[answers.indexOf(at)] ?? 'ignored'),
    )
    const header = meaningsOf(top)[style] === undefined ? top.line : 0
    return { header, columns: [...before, 'correct'], isGuessed: true }
  }
  return undefined
}

/** Looks for statements with "true" or "false" after each, and nothing more. */
function guessTrueFalse(top: Row, rest: readonly Row[]): Layout | undefined {
  const correct = (rest[0]?.cells ?? []).findLastIndex(Boolean)
  const statements = rest.map(({ cells }) => cells[correct - 1] ?? '')
  const columns: Column[] = [...Array<Column>(Math.max(0, correct - 1)).fill('ignored'), 'text', 'correct']
  if (!statements.every((text) => text.length >= SHORTEST_QUESTION) || !isTrueFalseTable(columns, rest))
    return undefined
  return { header: isTruthValue(top.cells[correct] ?? '') ? 0 : top.line, columns, isGuessed: true }
}

function guessLayout(rows: readonly Row[], header: number | undefined): Layout {
  const width = usualWidth(rows)
  const top =
    header === undefined
      ? (findHeader(rows) ?? rows.slice(0, MAX_TITLE_ROWS).find((row) => countFilled(row) >= width))
      : rows.find(({ line }) => line >= header)
  if (!top) return { header: header ?? 0, columns: [] }
  const columns = header === 0 ? [] : readHeadings(top)
  const byHeadings = { header: header ?? top.line, columns }
  const rest = rows.filter(({ line }) => line > top.line)
  const namesAnswers = hasAnswerColumns(columns) || missingColumns(columns, rest).length === 0
  const byCells =
    namesAnswers || rest.length === 0 ? undefined : (guessFromCells(top, rest) ?? guessTrueFalse(top, rest))
  return byCells ? { ...byCells, header: header ?? byCells.header } : byHeadings
}

/** The columns are guessed from the top of a table, so that a long one costs no more. */
const ROWS_JUDGED = 500

/** The layout of a table of questions: what the teacher has said, and a guess for the rest. */
export function findLayout(rows: readonly Row[], { header, columns }: Corrections): Layout {
  const top = rows.findIndex(({ line }) => line >= (header ?? 0))
  const guess = guessLayout(rows.slice(0, top + ROWS_JUDGED), header)
  return columns ? { header: guess.header, columns } : guess
}
