import {
  ANSWER_COLUMNS,
  assignColumn,
  SPLITS,
  writeColumns,
  type Column,
  type Corrections,
  type Sample,
  type TableReading,
} from '#machines/choices/reading.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import { AS_READ, findWarning, proposeCommas, type Candidate, type Proposal } from '../doubts.ts'
import { excerpt, normalizeHeading } from '../text.ts'
import type { ReaderNotes } from '../warnings.ts'
import { findMeanings, STYLES } from './answers.ts'
import { findRivalHeading } from './columns.ts'
import { validateEntry, type Entry } from './entry.ts'
import { FIRST_TABLE, type Table } from './table.ts'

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

function confirmColumns(table: TableReading): Proposal {
  const candidates = offerColumns(table, 'correct', (at) => namesAnswers(table, at))
  return candidates.length > 1
    ? { about: 'answerColumn', candidates }
    : { about: 'columns', candidates: [AS_READ] }
}

function* proposeColumns(notes: Table): Generator<Proposal> {
  const { shown: table } = notes
  const { header, columns } = table
  const headings = headingsOf(table)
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

export const toSample = ({ text, choices }: Draft): Sample => ({
  text,
  answer: choices.find(({ correct }) => correct)?.text,
})

const showChoices = (question: Draft): Sample => ({
  ...toSample(question),
  text: question.choices.map(({ text }) => `[${text}]`).join(' '),
})

const usable = (entries: Entry[]): Draft[] =>
  entries.map(validateEntry).flatMap((entry) => ('fault' in entry ? [] : entry))

/** A reading that loses most of the questions is not what the file's author meant. */
export const unlessMostlyLost = (questions: Draft[], count: number): Draft[] =>
  questions.length < count / 2 ? [] : questions

/** Asks of a later table what would be asked of the first. Its columns are corrected by its key. */
function* proposeForLater(table: Table, corrections: Corrections): Generator<Proposal> {
  const { key, sheet, shown, read } = table
  const { laterColumns = [] } = corrections
  for (const { about, candidates, text } of proposeColumns(table)) {
    const count = usable(read(corrections)).length
    yield {
      about,
      text,
      key: `${about} ${key}`,
      place: { sheet, line: shown.header },
      candidates: candidates.map(({ change: { columns }, ...candidate }) => ({
        ...candidate,
        change: columns ? { laterColumns: [...laterColumns, writeColumns(key, columns)] } : {},
      })),
      read: (other) => unlessMostlyLost(usable(read(other)), count).map(toSample),
    }
  }
}

/** Shows whole lists of choices, because a wrong split may leave the right answer as it is. */
function proposeSplits(tables: readonly Table[]): Proposal {
  const unsure = tables.filter(({ splits }) => splits.length > 0)
  const offered = SPLITS.filter((split) => unsure.some(({ splits }) => splits.includes(split)))
  return {
    about: 'split',
    candidates: offered.map((split) => ({ means: split, change: { split } })),
    read: (other) => usable(unsure.flatMap(({ read }) => read(other))).map(showChoices),
  }
}

export function* proposeReadings(
  notes: ReaderNotes,
  tables: readonly Table[],
  corrections: Corrections,
): Generator<Proposal> {
  const { table } = notes.reading
  if (!table) return
  yield* proposeCommas(notes)
  if (findWarning(notes, 'guessedColumns')) yield confirmColumns(table)
  for (const each of tables)
    yield* each.key === FIRST_TABLE ? proposeColumns(each) : proposeForLater(each, corrections)
  if (findWarning(notes, 'unsureSplit')) yield proposeSplits(tables)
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
