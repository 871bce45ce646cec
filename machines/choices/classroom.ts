import type { RefusalBody, SkippedEntry, Warning } from './faults.ts'
import type { Reading } from './reading.ts'
import type { Feedback, GameView } from './rules/game.ts'
import type { Draft } from './rules/question.ts'

// These types and constants are shared by the classroom server and its pages. See docs/classroom-server.md.

/** A classroom server sets this header on every response, so that a page can tell it from a static host. */
export const CLASSROOM_HEADER = 'X-Crosshatch-Classroom'

/** The largest file of questions or names that the server accepts. */
export const FILE_LIMIT_BYTES = 5_000_000

/** The most questions in one file or one import. */
export const QUESTION_LIMIT = 5000

/** This header says how many files an export has been split into. */
export const PARTS_HEADER = 'X-Crosshatch-Parts'

/** Requests with the same value in this header are one request, sent again because its reply was lost. */
export const REPEAT_HEADER = 'Idempotency-Key'

/** The ids of the two sets that every classroom starts with. */
export const BUILT_IN_SET = 'built-in'
export const OWN_SET = 'own'

export const SET_NAME_LENGTH = 80

export const ROLES = ['student', 'teacher'] as const

export interface User {
  id: string
  username: string
  role: (typeof ROLES)[number]
  className: string
}

export interface Credentials {
  username: string
  password: string
}

/** Who is logged in, and whether the classroom has a teacher yet. */
export interface Session {
  user: User | null
  hasTeacher: boolean
  /** This connection is neither local nor encrypted, so only pupils can log in over it. */
  refusesTeachers?: true
}

export interface Reply extends GameView {
  feedback?: Feedback
  /** The question has no advice of its own, so a page may give the general advice in its own language. */
  isGeneralAdvice?: true
  /** Why an unfinished game has no question. It gets one when it is next asked for, if there is one by then. */
  waiting?: RefusalBody
}

/** An entry that was left out of a file. `reason` is its fault in English, for programs that print it. */
export type Skipped = SkippedEntry['fault'] & { line: number; reason: string }

/** What the preview of any file says. `warnings` are `warningCodes` in English. */
export interface FileNotes {
  skipped: Skipped[]
  warnings: string[]
  warningCodes: Warning[]
  reading: Reading
}

/** The names that the server has read from a class list. */
export interface Roster extends FileNotes {
  names: string[]
  /** For each name, a key to its place in the file, which stays the same when the reading is corrected. */
  origins: string[]
}

export interface PreviewedQuestion extends Draft {
  line: number
  /** How it compares with what is stored. One that is `repeated` came earlier in the same file. */
  change: 'new' | 'changed' | 'unchanged' | 'repeated' | 'deleted'
  /** It has the `id` of a stored question, or only its `text` and is unchanged, or it repeats one in the `file`. */
  duplicate?: 'id' | 'text' | 'file'
  /** The version of the stored question that it replaces, if it is imported. */
  basedOn?: string
  /** That question, if this one is changed. */
  stored?: Draft
  /** The id of the set that holds the stored question. */
  storedIn?: string
  /** The id of the set that its row names, if that set exists. */
  setId?: string
}

/** The import that can be undone. `sets` are the ids of the sets that it stored questions in. */
export interface LastImport {
  id: number
  added: number
  changed: number
  sets: string[]
}

/** `kept` counts the imported questions that had been edited or deleted since, and were left as they are. */
export interface UndoneImport {
  undone: number
  kept: number
}

export interface Preview extends FileNotes {
  questions: PreviewedQuestion[]
}

export interface QuestionSet {
  id: string
  name: string
  count: number
}

export interface ClassSets {
  /** The empty name stands for everyone who is in no class. */
  name: string
  /** The ids of the sets that the class plays, or null for all of them, later ones included. */
  sets: string[] | null
}

export interface SetList {
  sets: QuestionSet[]
  classes: ClassSets[]
}

export interface Enrolment {
  cards: Credentials[]
  /** The names that were in the class already. */
  existing: string[]
}

export interface Tally {
  name: string
  answers: number
  right: number
}

export interface Report {
  topics: Tally[]
  questions: (Tally & { topic: string; isRetired: boolean })[]
  pupils: (Tally & { className: string; best: number | null })[]
}
