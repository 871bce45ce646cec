import { errorMessage } from '#machines/core/errors.ts'
import { explainFailure, findStorageFailure } from './failures.ts'

const QUIET_MS = 60 * 60_000

/** Logs each distinct failure at most once an hour, because a full disk fails every request of a whole class. */
export function createFailureLog(now: () => number): (error: unknown) => void {
  const loggedAt = new Map<string, number>()
  return (error) => {
    for (const [key, time] of loggedAt) if (now() - time >= QUIET_MS) loggedAt.delete(key)
    const failure = findStorageFailure(error)
    const key = failure ?? errorMessage(error)
    if (loggedAt.has(key)) return
    loggedAt.set(key, now())
    console.error(failure ? `crosshatch: cannot save to the database: ${explainFailure(error)}` : error)
  }
}
