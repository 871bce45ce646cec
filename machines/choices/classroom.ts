import type { SkippedEntry } from './faults.ts'
import type { Feedback, GameView } from './rules/game.ts'
import type { Draft } from './rules/question.ts'

// These types and constants are shared by the classroom server and its pages. See docs/classroom-server.md.

/** A classroom server sets this header on every response, so that a page can tell it from a static host. */
export const CLASSROOM_HEADER = 'X-Crosshatch-Classroom'

/** The largest file of questions or names that the server accepts. */
export const FILE_LIMIT_BYTES = 5_000_000

/** This header says how many files an export has been split into. */
export const PARTS_HEADER = 'X-Crosshatch-Parts'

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
}

export type Reply = GameView & { feedback?: Feedback }

/** An entry that was left out of a file. `reason` is its fault in English, for programs that print it. */
export type Skipped = SkippedEntry['fault'] & { line: number; reason: string }

/** The names that the server has read from a class list. */
export interface Roster {
  names: string[]
  skipped: Skipped[]
}

export interface Preview {
  /** A duplicate has the `id` or the `text` of a stored question, or repeats one earlier in the `file`. */
  questions: (Draft & { line: number; duplicate?: 'id' | 'text' | 'file' })[]
  skipped: Skipped[]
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
