import type { Failure, FoundMachine } from '../project/found.ts'

export interface ServedMachine extends FoundMachine {
  /** This stays the same while the machine is edited. */
  key: string
  /** Why the machine cannot be read just now, if so. This is then its last good version. */
  brokenBy?: Failure[]
}

/** What `statechart open` sends its page, at first and after every change. */
export interface ServedProject {
  /** The file or folder that was named. */
  path: string
  machines: ServedMachine[]
  failures: Failure[]
}

/** The route of the server-sent events that carry the project. */
export const PROJECT_ROUTE = '/project'
