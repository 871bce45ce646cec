import { errorMessage } from '#machines/core/errors.ts'

/** Each game words the errors of its own readers. */
export type Games = readonly { describeError?(error: unknown): string | undefined }[]

export const describeGameError = (error: unknown, games: Games): string =>
  games.map((game) => game.describeError?.(error)).find(Boolean) ?? errorMessage(error)
