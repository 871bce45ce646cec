import { BackupError } from '#machines/app/backup-error.ts'
import type { Problem } from '#machines/app/problems.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { NewerVersionError } from '#machines/core/records.ts'
import { SchemaError } from '#machines/core/schema.ts'
import { t } from '../shell.ts'

/** Each game words the errors of its own readers. */
type Games = readonly { describeError?(error: unknown): string | undefined }[]

/** How much of a nested cause is shown, as it may quote a file. */
const CAUSE_LENGTH = 160

export function describeError(error: unknown, games: Games): string {
  if (error instanceof NewerVersionError || error instanceof SchemaError)
    return t(`backup.${error.fault.code}`, error.fault)
  if (error instanceof BackupError) {
    const { fault } = error
    if (!('part' in fault)) return t(`backup.${fault.code}`, fault)
    const cause = describeError(error.cause, games).slice(0, CAUSE_LENGTH).replace(/\.?$/, '.')
    return t(`backup.${fault.code}.${fault.part.kind}`, { ...fault.part, cause })
  }
  return games.map((game) => game.describeError?.(error)).find(Boolean) ?? errorMessage(error)
}

export function describeProblem(problem: Problem, games: Games): string {
  if (!('error' in problem)) return t(`problem.${problem.code}`, problem)
  const cause = describeError(problem.error, games)
  return t(problem.code === 'badLink' ? 'problem.badLink' : `problem.taskFailed.${problem.task}`, { cause })
}
