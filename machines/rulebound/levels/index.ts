import type { Lesson } from '../rules/level.ts'
import { ALL_CHANGE } from './all-change.ts'
import { FIRE_AND_ICE } from './fire-and-ice.ts'
import { FIRST_WORDS } from './first-words.ts'
import { LAST_WORDS } from './last-words.ts'

export const CHAPTERS: readonly { title: string; lessons: readonly Lesson[] }[] = [
  { title: 'First words', lessons: FIRST_WORDS },
  { title: 'Fire and ice', lessons: FIRE_AND_ICE },
  { title: 'All change', lessons: ALL_CHANGE },
  { title: 'Last words', lessons: LAST_WORDS },
]

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons)
