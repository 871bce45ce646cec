import type { Failure, FindOptions, FoundMachine, Location } from './found.ts'

/** What the child process reads from its standard input. Its paths are absolute. */
export interface Request extends Pick<FindOptions, 'entry'> {
  cwd: string
  installedIn: string
  sources: string[]
  /** The tasks that an earlier process began, which are not tried again. */
  begun: string[]
}

export type Message =
  | { type: 'begin'; task: string; location: Location }
  | { type: 'file'; file: string }
  | { type: 'machine'; machine: FoundMachine }
  | { type: 'failure'; failure: Failure }
  // The time limit is for a project's code, so the clock stops for the command's own work, and then starts afresh.
  | { type: 'pause' | 'resume' | 'end' }

/** The child writes one message a line to this file descriptor, which a project's code has no reason to touch. */
export const MESSAGE_DESCRIPTOR = 3
