import type { FastifyError } from 'fastify'
import type { Reply, Skipped } from '#machines/choices/classroom.ts'
import type { RefusalBody, SkippedEntry } from '#machines/choices/faults.ts'
import { judgeAnswer, toGameView, type Feedback, type Game } from '#machines/choices/rules/game.ts'
import type { Question } from '#machines/choices/rules/question.ts'
import { describeFault, t } from '#locales/classroom.ts'
import { findStorageFailure } from '../database/failures.ts'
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
): Omit<Result, 'skipped'> & { skipped: Skipped[] } {
  const skipped = result.skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault), ...fault }))
  return { ...result, skipped }
}

/** A game as the API sends it. A question with no advice of its own is given general advice. */
export function toReply(game: Game): Reply {
  const view = toGameView(game)
  return view.advice === null ? { ...view, advice: t('defaults.advice') } : view
}

/** Feedback as the API sends it. A question with no explanation of its own is explained by its right choice. */
export function toFeedback(question: Question, choice: number): Feedback {
  const feedback = judgeAnswer(question, choice)
  const text = question.choices[feedback.answer]?.text ?? ''
  return { ...feedback, explanation: feedback.explanation ?? t('defaults.explanation', { text }) }
}
