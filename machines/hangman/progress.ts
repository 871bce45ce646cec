import type { Attempt } from '#machines/core/attempt.ts'
import { isLost, isSolved, type Puzzle } from './rules/puzzle.ts'

/**
 * The word being guessed. Until one is chosen, `word` is empty. It keeps the level, the language and the alphabet
 * that it was chosen with, because the settings may change before it is finished.
 */
export interface Progress extends Puzzle {
  attempt: Attempt
  /** The id of the level that the word is scored under. */
  scoredAs: string
  alphabet: readonly string[]
}

/** How many words have been solved in a row, by the id of the level that they were scored under. */
export type Streaks = Readonly<Record<string, number>>

/** The streaks once the word has been solved, lost, or left after a guess. Solving a practice word adds nothing. */
export function streaksAfter(progress: Progress, streaks: Streaks): Streaks {
  const { scoredAs, attempt } = progress
  if (!isSolved(progress)) return { ...streaks, [scoredAs]: 0 }
  return attempt.eligible ? { ...streaks, [scoredAs]: (streaks[scoredAs] ?? 0) + 1 } : streaks
}

export const isUnfinished = (puzzle: Puzzle): boolean => !isSolved(puzzle) && !isLost(puzzle)
