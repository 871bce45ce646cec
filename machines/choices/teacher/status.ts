import type { UndoneImport } from '../classroom.ts'
import { needsLogin, type Failure } from '../failure.ts'

/** What a page has just done. `usernames` are the people whom it concerned. */
export type Notice =
  | { code: 'questionSaved' | 'questionDeleted'; id: string }
  | { code: 'questionsRestored' | 'questionsImported' | 'namesFound'; count: number }
  | ({ code: 'importUndone' } & UndoneImport)
  | { code: 'exported'; file: string; parts: number }
  | { code: 'pupilsAdded'; count: number; existing: string[] }
  | { code: 'passwordsReset' | 'usersRemoved' | 'userSaved'; usernames: string[] }
  | { code: 'fileRead' | 'scoresCleared' | 'saved' }
  | { code: 'setDeleted'; name: string }

/** The part of every page's and form's context that says how its latest request ended. */
export interface Status {
  notice: Notice | null
  failure: Failure | null
}

export const NO_STATUS: Status = { notice: null, failure: null }

/** Each chart passes this event to its parent, until the game's chart shows the login. */
export const EXPIRED = { type: 'EXPIRED' } as const

/** The name of a file that was exported, and the number of parts that it was split into. */
export interface Export {
  file: string
  parts: number
}

interface FailureArguments {
  enqueue: { assign(status: Status): void; sendParent(event: typeof EXPIRED): void }
}

/** The body of each chart's `showFailure` action. */
export function showFailure({ enqueue }: FailureArguments, failure: Failure): void {
  enqueue.assign({ notice: null, failure })
  if (needsLogin(failure)) enqueue.sendParent(EXPIRED)
}
