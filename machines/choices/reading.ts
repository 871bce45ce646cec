// How the server understood a teacher's file, and how the teacher corrects it. See docs/question-files.md.

export const ANSWER_COLUMNS = [
  'answer1',
  'answer2',
  'answer3',
  'answer4',
  'answer5',
  'answer6',
  'answer7',
  'answer8',
] as const

/**
 * `correct` names one of the answers. Beside `wrong` columns it is itself the right answer. Several `correct` columns
 * hold a yes or no for each answer.
 */
export const QUESTION_COLUMNS = [
  'ignored',
  'text',
  ...ANSWER_COLUMNS,
  'correct',
  'wrong',
  'difficulty',
  'topic',
  'advice',
  'explanation',
  'id',
  'set',
] as const

/** Several `name` columns make one name, whereas each `otherPupil` column is a list of its own. */
export const NAME_COLUMNS = ['ignored', 'name', 'first', 'last', 'otherPupil', 'class', 'role'] as const

export type QuestionColumn = (typeof QUESTION_COLUMNS)[number]
export type NameColumn = (typeof NAME_COLUMNS)[number]

/** What a column of a table is taken for. */
export type Column = QuestionColumn | NameColumn

/** The ways in which a column can name the right answer. */
export const ANSWER_STYLES = ['fromOne', 'fromZero', 'letter', 'text'] as const

export type AnswerStyle = (typeof ANSWER_STYLES)[number]

export const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', bar: '|' } as const

export type Separator = keyof typeof SEPARATORS

/** What the teacher has said about a file. Whatever is left out is guessed. */
export interface Corrections {
  encoding?: string
  separator?: Separator
  /** The name of the only sheet to read. */
  sheet?: string
  /** The line of the header, or 0 if there is none. */
  header?: number
  columns?: Column[]
  answers?: AnswerStyle
  /** The only class to take from a class list. */
  class?: string
}

/** How a table was read. `rows` are its first few, cut short for showing. */
export interface TableReading extends Pick<Corrections, 'separator' | 'answers'> {
  rows: { line: number; cells: string[] }[]
  header: number
  columns: Column[]
  /** The classes that a class list names. */
  classes?: string[]
}

/** A workbook has `sheets` and no `encoding`. GIFT and Aiken have no `table`. */
export interface Reading {
  encoding?: string
  sheets?: string[]
  table?: TableReading
}

/** Corrections that no longer fit once another has changed. */
const DEPENDENTS: Partial<Record<keyof Corrections, (keyof Corrections)[]>> = {
  encoding: ['class'],
  separator: ['header', 'columns', 'class'],
  sheet: ['header', 'columns', 'answers', 'class'],
  columns: ['class'],
}

export function addCorrections(earlier: Corrections, change: Corrections): Corrections {
  const outdated = Object.keys(change).flatMap((name) => DEPENDENTS[name as keyof Corrections] ?? [])
  return { ...earlier, ...Object.fromEntries(outdated.map((name) => [name, undefined])), ...change }
}

/** Gives one column a meaning, and takes that meaning from any other column unless several can share it. */
export function assignColumn(columns: readonly Column[], index: number, meaning: Column): Column[] {
  const isShared = meaning === 'wrong' || meaning === 'name' || meaning === 'otherPupil'
  return columns.map((old, at) => (at === index ? meaning : old === meaning && !isShared ? 'ignored' : old))
}
