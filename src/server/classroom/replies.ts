import type { FastifyError } from 'fastify'
import type { FileNotes, Reply } from '#machines/choices/classroom.ts'
import type { RefusalBody } from '#machines/choices/faults.ts'
import { judgeAnswer, toGameView, type Feedback, type Game } from '#machines/choices/rules/game.ts'
import type { Question } from '#machines/choices/rules/question.ts'
import { describeFault, t } from '#games/choices/text/classroom.ts'
import { findStorageFailure } from '../database/failures.ts'
import { RefusedFile } from './files/refusal.ts'
import type { ReaderNotes } from './files/warnings.ts'
import { invalid, RefusedRequest } from './refusal.ts'

// The API sends each fault as an English sentence, and also as a code and values that a page can put into other words.

const STORAGE_STATUSES = {
  diskFull: 507,
  diskFailed: 507,
  databaseReadOnly: 503,
  databaseBusy: 503,
  databaseUnreachable: 503,
}

/** Finds the refusal for an error that a route, a reader or the database throws on purpose. */
export function findRefusal(error: unknown): RefusedRequest | undefined {
  if (error instanceof RefusedRequest) return error
  if (error instanceof RefusedFile) return new RefusedRequest(400, error.fault, 'file')
  const failure = findStorageFailure(error)
  return failure && new RefusedRequest(STORAGE_STATUSES[failure], { code: failure })
}

/** Finds the refusal for any error, Fastify's own included. */
export function toRefusal(error: FastifyError, bodyLimit: number): RefusedRequest {
  const known = findRefusal(error)
  if (known) return known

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

/** Puts into words what a reader skipped, and what it warns of. */
export const describeNotes = ({ skipped, warnings, reading }: ReaderNotes): FileNotes => ({
  skipped: skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault), ...fault })),
  warnings: warnings.map(describeFault),
  warningCodes: warnings,
  reading,
})

/** A game as the API sends it. A question with no advice of its own is given general advice. */
export function toReply(game: Game): Reply {
  const view = toGameView(game)
  if (!view.question && !view.outcome)
    return { ...view, waiting: describeRefusal(new RefusedRequest(409, { code: 'noQuestions' })) }
  return view.advice === null ? { ...view, advice: t('defaults.advice'), isGeneralAdvice: true } : view
}

/** Feedback as the API sends it. A question with no explanation of its own is explained by its right choice. */
export function toFeedback(question: Question, choice: number): Feedback {
  const feedback = judgeAnswer(question, choice)
  const text = question.choices[feedback.answer]?.text ?? ''
  return feedback.explanation
    ? feedback
    : { ...feedback, explanation: t('defaults.explanation', { text }), isGeneral: true }
}
