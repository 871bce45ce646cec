// How the server understood a teacher's file, and how the teacher corrects it. See docs/question-files.md.

/** The most names that make one class, and the most in a whole school's list, from which a class is picked. */
export const CLASS_LIMIT = 500
export const SCHOOL_LIMIT = 5000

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

/**
 * Where a cell of choices may be split: at each comma or slash, at those that are not inside a number, brackets or
 * a sentence, at every second one, or at the slashes alone.
 */
export const SPLITS = ['atEach', 'atSome', 'atEverySecond', 'atSlashes'] as const

export type Split = (typeof SPLITS)[number]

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
  'commas',
  // Questions
  'columns',
  'answerColumn',
  'twinColumns',
  'separateAnswer',
  'split',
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
  /** The columns of the tables after the first, such as those on other sheets. Each is written by `writeColumns`. */
  laterColumns?: string[]
  /** What the commas are that a row has beyond those that its header calls for. */
  commas?: 'inText' | 'betweenCells'
  split?: Split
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
  /** The doubts that the teacher has answered. One about a later table has that table's key after it. */
  settled?: string[]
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
    | Split
    | ('inText' | 'betweenCells')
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
  /** Where the table begins, if it is not the one that the preview shows. */
  place?: { sheet?: string; line: number }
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
  separator: ['header', 'columns', 'laterColumns', 'commas', 'split', 'class', 'role', 'oddNames', 'settled'],
  sheet: [
    'header',
    'columns',
    'laterColumns',
    'split',
    'answers',
    'class',
    'role',
    'oddNames',
    'html',
    'settled',
  ],
  columns: ['class', 'role'],
}

export function addCorrections(earlier: Corrections, change: Corrections): Corrections {
  const outdated = Object.keys(change).flatMap((name) => DEPENDENTS[name as keyof Corrections] ?? [])
  return { ...earlier, ...Object.fromEntries(outdated.map((name) => [name, undefined])), ...change }
}

/** One item of `laterColumns`. `key` says which table it is about. */
export const writeColumns = (key: string, columns: readonly Column[]): string => [key, ...columns].join(' ')

/** The columns that the teacher last chose for a later table, if any. */
export function findColumns({ laterColumns }: Corrections, key: string): Column[] | undefined {
  const names = laterColumns?.findLast((item) => item.startsWith(`${key} `))?.split(' ')
  return names?.slice(1).map((name) => QUESTION_COLUMNS.find((column) => column === name) ?? 'ignored')
}

/** Gives one column a meaning, and takes that meaning from any other column unless several can share it. */
export function assignColumn(columns: readonly Column[], index: number, meaning: Column): Column[] {
  const isShared = meaning === 'wrong' || meaning === 'name' || meaning === 'otherPupil'
  return columns.map((old, at) => (at === index ? meaning : old === meaning && !isShared ? 'ignored' : old))
}
