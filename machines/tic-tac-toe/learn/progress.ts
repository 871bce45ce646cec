import * as v from 'valibot'
import { recordsFormat } from '#machines/core/ownRecords.ts'
import { LESSONS, STEPS, type Lesson } from './lessons.ts'

/** The steps that the player has passed. Each is a field of its own, so no tab or backup can take one away. */
export type Progress = Readonly<Record<string, true>>

/** The first part of the fields' keys in storage, and their `game` in a backup. */
export const LEARN_OWNER = 'learn'

export const learnFormat = recordsFormat(v.literal(true))

/** Steps count from 0, and their names from 1. */
export const stepName = (lesson: Lesson, step: number): string => `${lesson}.${step + 1}`

/** Whether each of a lesson's steps has been passed. */
const listPassed = (progress: Progress, lesson: Lesson): boolean[] =>
  Array.from({ length: STEPS[lesson] }, (_, step) => stepName(lesson, step) in progress)

export const countPassed = (progress: Progress, lesson: Lesson): number =>
  listPassed(progress, lesson).filter(Boolean).length

export const isLearnt = (progress: Progress, lesson: Lesson): boolean =>
  listPassed(progress, lesson).every(Boolean)

/** The first lesson of the path that is not learnt. There is none at the end of the path. */
export const findNextLesson = (progress: Progress): Lesson | undefined =>
  LESSONS.find((lesson) => !isLearnt(progress, lesson))

/** The step at which a lesson is taken up. One that is learnt starts again. */
export const findFirstStep = (progress: Progress, lesson: Lesson): number =>
  Math.max(0, listPassed(progress, lesson).indexOf(false))

/** Where the path leads after a lesson: onward, and from its end to any lesson that was left out. */
export const findLessonAfter = (progress: Progress, lesson: Lesson): Lesson | undefined =>
  LESSONS[LESSONS.indexOf(lesson) + 1] ?? findNextLesson(progress)
