import type { Feedback, GameView } from './rules/game.ts'
import type { Draft } from './rules/question.ts'

// What the classroom server and its pages say to each other. See docs/classroom-api.md.

/** On every response of a classroom server, and so how a page tells it from a static host. */
export const CLASSROOM_HEADER = 'X-Crosshatch-Classroom'

/** For a file of questions or names. */
export const FILE_LIMIT_BYTES = 5_000_000

/** How many files an export has been split into. */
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

export interface Standing {
  user: User | null
  hasTeacher: boolean
}

export type Reply = GameView & { feedback?: Feedback }

export interface Skipped {
  line: number
  reason: string
}

export interface Preview {
  /** `duplicate`: it has the `id` or the `text` of a stored question, or repeats one earlier in the `file`. */
  questions: (Draft & { line: number; duplicate?: 'id' | 'text' | 'file' })[]
  skipped: Skipped[]
}

export interface Enrolment {
  cards: Credentials[]
  /** Those who were in the class already. */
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

/** The server's refusal of a request. `status` is 0 if it could not be reached. */
export class Refusal extends Error {
  readonly status: number
  readonly field?: string

  constructor(status: number, message: string, field?: string) {
    super(message)
    this.status = status
    this.field = field
  }
}
