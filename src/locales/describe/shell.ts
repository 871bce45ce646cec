import type { Problem } from '#machines/app/problems.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { t } from '../shell.ts'

/** Each game words the errors of its own readers. */
export type Games = readonly { describeError?(error: unknown): string | undefined }[]

export const describeGameError = (error: unknown, games: Games): string =>
  games.map((game) => game.describeError?.(error)).find(Boolean) ?? errorMessage(error)

export function describeProblem(problem: Exclude<Problem, { code: 'taskFailed' }>, games: Games): string {
  if (problem.code === 'badLink')
    return t('problem.badLink', { cause: describeGameError(problem.error, games) })
  return t(`problem.${problem.code}`, problem)
}
