import type { StorageFailure } from '#machines/choices/faults.ts'
import { errorMessage } from '#machines/core/errors.ts'

/** PostgreSQL did not answer, or its connection broke. Whether a commit went through is then unknown. */
export class Unreachable extends Error {
  readonly code = 'UNREACHABLE'

  constructor(cause: unknown) {
    super(`the database cannot be reached (${errorMessage(cause)})`, { cause })
  }
}

/** The error codes of SQLite, PostgreSQL and the file system for each failure. */
const ERROR_CODES: [StorageFailure, RegExp][] = [
  ['diskFull', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100|ENOSPC|EDQUOT)$/],
  ['diskFailed', /^(SQLITE_IOERR\w*|58030|EIO)$/],
  ['databaseReadOnly', /^(SQLITE_READONLY\w*|25006|EACCES|EPERM|EROFS)$/],
  ['databaseBusy', /^(SQLITE_BUSY\w*|55P03|40P01)$/],
  ['databaseUnreachable', /^(UNREACHABLE|57P0[123]|53300|08\w{3})$/],
]

/** PgBouncer gives nearly every error the code 08P01, even those that last until someone mends the set-up. */
const WRONG_SET_UP =
  /authentication|auth failed|login rejected|no such (user|database)|SSL required|unsupported startup parameter/i

/** The other failures have many causes, which their own messages name. */
const REASONS: Partial<Record<StorageFailure, string>> = {
  diskFull: 'the disk is full',
  diskFailed: 'the disk is full or faulty',
  databaseReadOnly: 'it is read-only',
  databaseBusy: 'another program has locked the database',
}

/** Looks through an error and its causes. */
export function findStorageFailure(error: unknown): StorageFailure | undefined {
  if (!(error instanceof Error)) return undefined
  const code = 'code' in error ? String(error.code) : ''
  if (code === '08P01' && WRONG_SET_UP.test(error.message)) return undefined
  return ERROR_CODES.find(([, codes]) => codes.test(code))?.[0] ?? findStorageFailure(error.cause)
}

export const isLocked = (error: unknown): boolean => findStorageFailure(error) === 'databaseBusy'

/** Why a database operation failed, for a terminal or the log. */
export function explainFailure(error: unknown): string {
  const failure = findStorageFailure(error)
  return (failure && REASONS[failure]) ?? errorMessage(error)
}
