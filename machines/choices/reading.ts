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
 * hold a yes or no for each answer. `choices` has all the answers in one cell.
 */
export const QUESTION_COLUMNS = [
  'ignored',
  'text',
  ...ANSWER_COLUMNS,
  'choices',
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

/** The encodings that a teacher is offered, with what each is used for. */
export const SCRIPTS = new Map([
  ['utf-8', 'unicode'],
  ['utf-16', 'unicode'],
  ['windows-1252', 'western'],
  ['windows-1250', 'central'],
  ['windows-1257', 'baltic'],
  ['windows-1254', 'turkish'],
  ['windows-1258', 'vietnamese'],
  ['windows-1253', 'greek'],
  ['windows-1251', 'cyrillic'],
  ['koi8-r', 'cyrillic'],
  ['windows-1255', 'hebrew'],
  ['windows-1256', 'arabic'],
  ['cp874', 'thai'],
  ['gb18030', 'chinese'],
  ['big5', 'chinese'],
  ['cp932', 'japanese'],
  ['cp949', 'korean'],
  ['macintosh', 'western'],
  ['cp850', 'western'],
] as const)

export const ENCODINGS: string[] = [...SCRIPTS.keys()]

/** What a file can leave unsettled. Each has a question in src/games/choices/text/teacher.ts. */
export const DOUBTS = [
  'encoding',
  // Questions
  'columns',
  'answerColumn',
  'twinColumns',
  'separateAnswer',
  'answers',
  'html',
  // Class lists
  'sheet',
  'title',
  'nameColumn',
  'pairs',
  'role',
  'class',
  'oddNames',
] as const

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
  /** The only role to take from a class list. */
  role?: string
  /** Whether a line such as "Ann Lee, Bo Ray" is one pupil or two. */
  pairs?: 'one' | 'two'
  /** What to do with the names that are unlike the rest. */
  oddNames?: 'keep' | 'leaveOut'
  /** What the HTML in a table's cells is. */
  html?: 'formatting' | 'text'
  /** The doubts that the teacher has answered. */
  settled?: Doubt['about'][]
}

/** A name, or a question with its correct answer. */
export interface Sample {
  text: string
  answer?: string
}

/** One way to read a file. `text` and `column`, which counts from 1, complete the label that `means` names. */
export interface DoubtOption {
  means:
    | AnswerStyle
    | ('asRead' | 'encoding' | 'heading' | 'column' | 'namesAnswer' | 'isAnswer' | 'rowByRow')
    | ('formatting' | 'tags' | 'only' | 'everyone' | 'pupil' | 'title' | 'keep' | 'leaveOut')
    | ('notNames' | 'partOfName' | 'wholeName' | 'morePupils' | 'onePupil' | 'twoPupils')
  text?: string
  column?: number
  /** The corrections that choose this way. */
  change: Corrections
  /** A few places where it reads differently from the other ways. */
  samples: Sample[]
  /** How many questions or names it gives. */
  count?: number
}

/** Something that changes a stored name or answer, and that only the teacher can settle. */
export interface Doubt extends Pick<DoubtOption, 'text' | 'column'> {
  about: (typeof DOUBTS)[number]
  options: DoubtOption[]
}

/** How a table was read. `rows` are its first few, cut short for showing. */
export interface TableReading extends Pick<Corrections, 'separator' | 'answers'> {
  rows: { line: number; cells: string[] }[]
  header: number
  columns: Column[]
  /** The classes that a class list names. */
  classes?: string[]
  /** Its roles, if none of them is known to be a pupil's. */
  roles?: string[]
}

/** A workbook has `sheets` and no `encoding`. GIFT and Aiken have no `table`. */
export interface Reading {
  encoding?: string
  sheets?: string[]
  table?: TableReading
  /** The next thing to ask. Its answer may settle other doubts or raise them, so they are asked one at a time. */
  doubt?: Doubt
}

/** Corrections that no longer fit once another has changed. */
const DEPENDENTS: Partial<Record<keyof Corrections, (keyof Corrections)[]>> = {
  encoding: ['class', 'role', 'settled'],
  separator: ['header', 'columns', 'class', 'role', 'oddNames', 'settled'],
  sheet: ['header', 'columns', 'answers', 'class', 'role', 'oddNames', 'html', 'settled'],
  columns: ['class', 'role'],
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
