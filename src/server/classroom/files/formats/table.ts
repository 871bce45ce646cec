import type { QuestionFault } from '#machines/choices/faults.ts'
import { DIFFICULTIES } from '#machines/choices/rules/question.ts'
import { removeApostrophe } from '../csv.ts'
import type { Row } from '../rows.ts'
import { excerpt } from '../text.ts'
import {
  answerNumber,
  answerNumbers,
  checkUniqueHeadings,
  findColumns,
  missingColumns,
  type Columns,
  type Field,
} from './columns.ts'
import { DEFAULT_DIFFICULTY, type Entry, type ParsedQuestion } from './entry.ts'

/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50

export interface Header {
  line: number
  columns: Columns
  width: number
  /** The columns that it needs and lacks. */
  missing: string[]
}

const DIFFICULTY_WORDS = ['easy', 'medium', 'hard']
const ANSWER_NAME = /^(?:(?:answer|option|choice) ?)?(\d+|[a-h])(?:\.0*|,00?|\))?(?:e\+0+)?$/
const ANSWER_LIST = /^[\da-h](?: ?(?:[,;.&/+ ]|and) ?[\da-h])+$/

export function parseHeader(row: Row): Header {
  const columns = findColumns(row)
  return { line: row.line, columns, width: row.cells.length, missing: missingColumns(columns) }
}

/** The number of the answer that `mark` names, by its number, letter or text; or else the fault. */
function correctNumber(mark: string, answers: Map<number, string>): number | QuestionFault {
  if (mark === '') return { code: 'noCorrectAnswer' }
  const lower = mark.toLowerCase()
  const short = lower.length <= 40 ? lower.normalize('NFKC') : ''
  const name = ANSWER_NAME.exec(short)?.[1]
  const alike = [...answers].filter(([, text]) => text.toLowerCase() === lower).map(([number]) => number)
  if (name === undefined) {
    if (ANSWER_LIST.test(short)) return { code: 'severalCorrectAnswers' }
    const [only, another] = alike
    if (only !== undefined && another === undefined) return only
    return { code: 'unclearCorrectAnswer', values: { text: excerpt(mark) } }
  }
  const number = answerNumber(name)
  if (/[a-h]/.test(name) && alike.some((other) => other !== number))
    return { code: 'ambiguousCorrectAnswer', values: { text: excerpt(mark) } }
  return answers.has(number) ? number : { code: 'absentCorrectAnswer', values: { text: excerpt(mark) } }
}

function readRow({ cells }: Row, { columns }: Header): ParsedQuestion | undefined {
  // Only a table with ids can be one of our exports. Elsewhere a leading apostrophe opens a quotation.
  const undo = columns.has('id') ? removeApostrophe : String
  const cell = (key: Field | number): string => undo(cells[columns.get(key) ?? -1] ?? '')
  const answers = new Map(
    answerNumbers(columns)
      .map((number) => [number, cell(number)] as const)
      .filter(([, text]) => text !== ''),
  )
  const text = cell('text')
  // Templates number their unused rows, and give them a time limit.
  if (text === '' && answers.size === 0) return undefined
  if (text === '') return { fault: { code: 'noQuestionText' } }
  if (answers.size === 0) return { fault: { code: 'noAnswers' } }
  const correct = correctNumber(cell('correct'), answers)
  if (typeof correct !== 'number') return { fault: correct }
  const level = cell('difficulty').slice(0, 40).normalize('NFKC').toLowerCase() || String(DEFAULT_DIFFICULTY)
  const difficulty = DIFFICULTIES.find(
    (each) => each === Number(level.replace(',', '.')) || DIFFICULTY_WORDS[each - 1] === level,
  )
  if (!difficulty)
    return { fault: { code: 'unclearDifficulty', values: { text: excerpt(cell('difficulty')) } } }
  return {
    id: cell('id'),
    text,
    choices: [...answers].map(([number, text]) => ({ text, correct: number === correct })),
    difficulty,
    topic: cell('topic'),
    advice: cell('advice'),
    explanation: cell('explanation'),
  }
}

/** A file made by joining two tables has a second header. */
const mayBeHeader = ({ line, cells }: Row, header: Header): boolean =>
  line === header.line ||
  (!/^\d/.test(cells[header.columns.get('correct') ?? -1] ?? '') &&
    cells.some((cell) => /^correct/i.test(cell)))

/** In a text file, a cell beyond the header means that an unquoted delimiter has shifted the row. */
export function* readTable(rows: Iterable<Row>, first: Header, kind: 'text' | 'sheet'): Generator<Entry> {
  let header = first
  for (const row of rows) {
    const { line, cells } = row
    if (line < first.line) continue
    const next = mayBeHeader(row, header) ? parseHeader(row) : undefined
    if (next?.missing.length === 0) {
      checkUniqueHeadings(row, next.columns)
      header = next
    } else if (kind === 'text' && cells.slice(header.width).some(Boolean)) {
      yield { line, fault: { code: 'extraCells' } }
    } else {
      const reading = readRow(row, header)
      if (reading) yield { ...reading, line }
    }
  }
}
