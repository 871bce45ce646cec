/** The lessons of Learn, in the order of its path. */
export const LESSONS = ['finish', 'block', 'fork', 'stop-fork', 'openings', 'volt'] as const

export type Lesson = (typeof LESSONS)[number]

/** How many positions the player solves in each lesson. positions.ts says what they are like. */
export const STEPS: Record<Lesson, number> = {
  finish: 3,
  block: 3,
  fork: 3,
  'stop-fork': 4,
  openings: 3,
  volt: 4,
}
