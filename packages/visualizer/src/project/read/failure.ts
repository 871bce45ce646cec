import type { Failure } from '../found.ts'
import { inOneLine } from '../run/standIn.ts'

/** Says in one line why code could not be read. A parser's error also knows its line. */
export function describeFailure(error: unknown): Pick<Failure, 'reason'> & Partial<Failure> {
  const line = (error as { loc?: { line?: number } } | undefined)?.loc?.line
  return { reason: inOneLine(error), ...(line !== undefined && { line }) }
}
