import type { BuiltInLevel, Level } from '../rules/level.ts'
import { ALL_CHANGE } from './all-change.ts'
import { FIRE_AND_ICE } from './fire-and-ice.ts'
import { FIRST_WORDS } from './first-words.ts'
import { LAST_WORDS } from './last-words.ts'

export const CHAPTERS = [
  { id: 'firstWords', levels: FIRST_WORDS },
  { id: 'fireAndIce', levels: FIRE_AND_ICE },
  { id: 'allChange', levels: ALL_CHANGE },
  { id: 'lastWords', levels: LAST_WORDS },
] as const

/** The ids are literal types, so that the compiler can check that the catalogue has a note for each. */
type ListedLevel = BuiltInLevel & { id: (typeof CHAPTERS)[number]['levels'][number]['id'] }

export const BUILT_IN_LEVELS: readonly ListedLevel[] = CHAPTERS.flatMap<ListedLevel>(({ levels }) => levels)

export const FIRST_LEVEL: Level = CHAPTERS[0].levels[0]

export const findBuiltIn = ({ id }: Level): ListedLevel | undefined =>
  BUILT_IN_LEVELS.find((level) => level.id === id)

/** A built-in level's number, from 1. Other levels have none. */
export const levelNumber = ({ id }: Level): number | undefined =>
  BUILT_IN_LEVELS.findIndex((level) => level.id === id) + 1 || undefined

/** The level that follows this one, among the built-in levels or among the player's own. */
export function findNextLevel(current: Level, ownLevels: readonly Level[] = []): Level | undefined {
  const levels = findBuiltIn(current) ? BUILT_IN_LEVELS : ownLevels
  const index = levels.findIndex(({ id }) => id === current.id)
  return index < 0 ? undefined : levels[index + 1]
}
