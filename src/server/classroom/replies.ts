import type { FastifyError } from 'fastify'
import type { Skipped } from '#machines/choices/classroom.ts'
import type { RefusalBody, SkippedEntry } from '#machines/choices/faults.ts'
import { describeFault } from '#locales/classroom.ts'
import { findStorageFailure } from './database/failures.ts'
import { RefusedFile } from './files/refusal.ts'
import { invalid, RefusedRequest } from './refusal.ts'

// The API sends each fault as an English sentence, and also as a code and values that a page can put into other words.

const STORAGE_STATUSES = { diskFull: 507, diskFailed: 507, databaseReadOnly: 503, databaseBusy: 503 }

/** Finds the refusal for anything that a route, the database or Fastify throws. */
export function toRefusal(error: FastifyError, bodyLimit: number): RefusedRequest {
  if (error instanceof RefusedRequest) return error
  if (error instanceof RefusedFile) return new RefusedRequest(400, error.fault, 'file')
  const failure = findStorageFailure(error)
  if (failure) return new RefusedRequest(STORAGE_STATUSES[failure], { code: failure })

  const { statusCode = 500 } = error
  const field = 'body'
  const megabytes = Number((bodyLimit / 1e6).toPrecision(1))
  if (statusCode === 413)
    return new RefusedRequest(413, { code: 'bodyTooLarge', values: { megabytes } }, field)
  if (statusCode === 415)
    return new RefusedRequest(415, { code: 'wrongContentType', values: { field } }, field)
  if (statusCode < 500) return invalid({ code: 'notJson', values: { field } })
  return new RefusedRequest(500, { code: 'serverError' })
}

export function describeRefusal({ fault, field }: RefusedRequest): RefusalBody {
  return { error: describeFault(fault), field, ...fault }
}

/** Adds the reason for each entry that a reader skipped. */
export function describeSkipped<Result extends { skipped: SkippedEntry[] }>(
  result: Result,
): Omit<Result, 'skipped'> & { skipped: (Skipped & SkippedEntry['fault'])[] } {
  const skipped = result.skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault), ...fault }))
  return { ...result, skipped }
}
