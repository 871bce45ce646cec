import type { BuiltInLevel } from '../rules/level.ts'
import { ALL_CHANGE } from './all-change.ts'
import { FIRE_AND_ICE } from './fire-and-ice.ts'
import { FIRST_WORDS } from './first-words.ts'
import { LAST_WORDS } from './last-words.ts'

export const CHAPTERS: readonly { title: string; levels: readonly BuiltInLevel[] }[] = [
  { title: 'First words', levels: FIRST_WORDS },
  { title: 'Fire and ice', levels: FIRE_AND_ICE },
  { title: 'All change', levels: ALL_CHANGE },
  { title: 'Last words', levels: LAST_WORDS },
]

export const BUILT_IN_LEVELS: readonly BuiltInLevel[] = CHAPTERS.flatMap(({ levels }) => levels)
