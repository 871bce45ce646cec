import { ANSWER_COLUMNS, assignColumn, type Column, type TableReading } from '#machines/choices/reading.ts'
import { AS_READ, findWarning, type Candidate, type Proposal } from '../doubts.ts'
import { excerpt, normalizeHeading } from '../text.ts'
import type { ReaderNotes } from '../warnings.ts'
import { findMeanings, STYLES } from './answers.ts'
import { findRivalHeading } from './columns.ts'

// The other ways in which a table of questions could be read, where its reader has warned of a guess.

const MOST_RIVALS = 4

const headingsOf = ({ rows, header }: TableReading): string[] =>
  rows.find(({ line }) => line === header)?.cells ?? []

/** The column that has a meaning now, and then the unused ones that `isRival` says could have it. */
function offerColumns(table: TableReading, meaning: Column, isRival: (at: number) => boolean): Candidate[] {
  const { header, columns } = table
  const headings = headingsOf(table)
  const name = (at: number): Omit<Candidate, 'change'> =>
    headings[at]
      ? { means: 'heading', text: excerpt(headings[at]), column: at + 1 }
      : { means: 'column', column: at + 1 }
  const rivals = [...columns.keys()].filter((at) => columns[at] === 'ignored' && isRival(at))
  return [
    { ...name(columns.indexOf(meaning)), change: {} },
    ...rivals
      .slice(0, MOST_RIVALS)
      .map((at) => ({ ...name(at), change: { header, columns: assignColumn(columns, at, meaning) } })),
  ]
}

/** Whether a column names one of the answers in most of the rows that are shown. */
function namesAnswers({ rows, header, columns }: TableReading, at: number): boolean {
  const body = rows.filter(({ line }) => line > header)
  const fitting = body.filter(({ cells }) => {
    const answers = ANSWER_COLUMNS.map((column) => cells[columns.indexOf(column)] ?? '')
    return Object.keys(findMeanings({ mark: cells[at] ?? '', answers })).length > 0
  })
  return fitting.length > body.length / 2
}

function* proposeColumns(notes: ReaderNotes, table: TableReading): Generator<Proposal> {
  const { header, columns } = table
  const headings = headingsOf(table)
  if (findWarning(notes, 'guessedColumns')) {
    const candidates = offerColumns(table, 'correct', (at) => namesAnswers(table, at))
    yield candidates.length > 1
      ? { about: 'answerColumn', candidates }
      : { about: 'columns', candidates: [AS_READ] }
  }
  if (findWarning(notes, 'rivalColumn')) {
    const isRival = (at: number): boolean => Boolean(findRivalHeading([headings[at] ?? ''], ['ignored']))
    yield { about: 'answerColumn', candidates: offerColumns(table, 'correct', isRival) }
  }
  const text = findWarning(notes, 'duplicateColumn')?.values.text
  if (text) {
    const isTwin = (at: number): boolean =>
      normalizeHeading(excerpt(headings[at] ?? '')) === normalizeHeading(text)
    const meaning = columns.find((column, at) => column !== 'ignored' && isTwin(at))
    if (meaning) yield { about: 'twinColumns', text, candidates: offerColumns(table, meaning, isTwin) }
  }
  if (findWarning(notes, 'mayBeTheAnswer')) {
    const asWrong = columns.map((column) => (column.startsWith('answer') ? 'wrong' : column))
    yield {
      about: 'separateAnswer',
      candidates: [
        { means: 'namesAnswer', change: {} },
        { means: 'isAnswer', change: { header, columns: asWrong } },
      ],
    }
  }
}

export function* proposeReadings(notes: ReaderNotes): Generator<Proposal> {
  const { table } = notes.reading
  if (!table) return
  yield* proposeColumns(notes, table)
  const isCountingGuessed = findWarning(notes, 'countedFromZero', 'headedFromZero', 'mayCountFromZero')
  if (isCountingGuessed ?? findWarning(notes, 'ambiguousAnswer', 'oddAnswer')) {
    const styles = [...new Set([table.answers ?? 'fromOne', ...STYLES])]
    const candidates = styles.map((answers): Candidate => ({ means: answers, change: { answers } }))
    yield { about: 'answers', candidates: [...candidates, { means: 'rowByRow', change: {} }] }
  }
  if (findWarning(notes, 'htmlInCells'))
    yield {
      about: 'html',
      candidates: [
        { means: 'formatting', change: { html: 'formatting' } },
        { means: 'tags', change: { html: 'text' } },
        { means: 'rowByRow', change: {} },
      ],
    }
}
