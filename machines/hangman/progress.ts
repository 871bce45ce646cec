import type { Attempt } from '#machines/core/attempt.ts'
import { isLost, isSolved, type Puzzle } from './rules/puzzle.ts'

/** The word being guessed, and the words before it. Until a word is chosen, `word` is empty. */
export interface Progress extends Puzzle {
  attempt: Attempt
  /** How many words were solved in a row before this one. */
  streak: number
  /** The latest words, oldest first. */
  recent: readonly string[]
}

/** The streak, including the current word if it is finished. */
export function currentStreak(progress: Progress): number {
  if (progress.word === '') return progress.streak
  return isLost(progress) ? 0 : progress.streak + Number(isSolved(progress) && progress.attempt.eligible)
}

/** Leaving a word after guessing at it ends the streak, as losing it would. */
export const streakAfterLeaving = (progress: Progress): number =>
  progress.guesses.length > 0 && !isSolved(progress) ? 0 : currentStreak(progress)
