import type { Lesson } from '#machines/tic-tac-toe/learn/lessons.ts'
import type { Level, Mark } from '#machines/tic-tac-toe/players.ts'

/** The learner has the same mark in every position, whoever began. */
export const LEARNER: Mark = 'X'

export const TEACHER: Level = 'hard'

/** Whose character defends in each lesson. All of them defend perfectly. */
export const DEFENDERS: Record<Lesson, Level> = {
  finish: 'easy',
  block: 'easy',
  fork: 'medium',
  'stop-fork': 'medium',
  openings: 'best',
  volt: 'best',
}
