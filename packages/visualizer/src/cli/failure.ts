import { sep } from 'node:path'
import { errorMessage } from '../errors.ts'

/** Says in one line why a file could not be run, with paths as they are from the working folder. */
export function describeFailure(error: unknown): string {
  const message = errorMessage(error).replaceAll(process.cwd() + sep, '')
  // Node lists every file that led to a missing module. The first is the one that imports it.
  const line = message.replace(/\nRequire stack:\n- (.*)[^]*/, ', which $1 imports')
  return line.replace(/\s+/g, ' ').trim() || 'it threw an error with no message'
}
