import { FaultError } from '#machines/core/errors.ts'
import type { Fault } from './faults.ts'

/** A fault that the page finds by itself, with no refusal from the server. */
type PageFault =
  | { code: 'unreachable' | 'loggedOut' | 'noNames' | 'unexpected' }
  | { code: 'uploadTooLarge'; megabytes: number }

/** Why a request came to nothing. `status` is the HTTP status of the server's refusal, if there was one. */
export type Failure = (Fault | PageFault) & { status?: number }

/** Every actor that calls the classroom API rejects with this. */
export class RequestError extends FaultError<Failure> {}

/** The failure that an actor rejected with. */
export const readFailure = (error: unknown): Failure =>
  error instanceof RequestError ? error.fault : { code: 'unexpected' }

export const needsLogin = ({ status }: Failure): boolean => status === 401

/** Whether the same request may succeed if it is sent again. */
export const isTemporary = ({ status }: Failure): boolean => status === undefined || status >= 500
