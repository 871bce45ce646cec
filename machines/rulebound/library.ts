import { hasSameMap, isBlank, toKeptLevel } from './editor.ts'
import { toOwnLevel } from './files.ts'
import { mapId, withOwnId, type Level } from './rules/level.ts'

/** The player's own levels, by id. */
export type Library = ReadonlyMap<string, Level>

/** The levels that were imported together. Those that were drawn here or came by link have no set. */
export interface LevelSet {
  name: string | undefined
  levels: Level[]
}

export const isSameLevel = (a: Level, b: Level): boolean => toKeptLevel(a).id === toKeptLevel(b).id

/** The kept level that has this level's name, credits and map. Older results hold it under its map's id alone. */
export const findKept = (library: Library, level: Level): Level | undefined =>
  [toKeptLevel(level).id, level.id, mapId(level)]
    .map((id) => library.get(id))
    .find((kept) => kept && isSameLevel(kept, level))

/**
 * The kept level that keeping a draft would replace: the one that it was opened from. A draft that has since been given
 * both another name and another map is a new level, and replaces nothing.
 */
export function findOriginal(library: Library, draft: Level): Level | undefined {
  const original = library.get(draft.id)
  return original && (original.name === toKeptLevel(draft).name || hasSameMap(original, draft))
    ? original
    : undefined
}

/**
 * One of the player's own levels, with the shortest solution that is known for its map. The draft's counts as well,
 * because the draft has a test's win before storage does, and the first release stored that win nowhere else.
 */
export function withBestSolution(level: Level, solutions: ReadonlyMap<string, string>, draft: Level): Level {
  const tested = hasSameMap(level, draft) ? toOwnLevel(draft).solution : undefined
  const [solution] = [level.solution, solutions.get(mapId(level)), tested]
    .filter((moves) => moves !== undefined)
    .sort((a, b) => a.length - b.length)
  return { ...level, solution }
}

/** Whether replacing a draft would lose something. `original` is the kept level that it was opened from. */
export const hasUnkeptChanges = (draft: Level, original: Level | undefined): boolean =>
  original ? !isSameLevel(draft, original) : !isBlank(draft)

export const withoutLevels = (drafts: readonly Level[], ids: readonly string[]): Level[] =>
  drafts.filter((draft) => !ids.includes(toKeptLevel(draft).id))

/** The draft's name, with a number after it if its copy could not otherwise be told from a kept level. */
export function nameCopy(library: Library, draft: Level): string {
  const first = toKeptLevel(draft)
  let copy = first
  for (let number = 2; findKept(library, copy) ?? findKept(library, { ...copy, id: draft.id }); number++)
    copy = withOwnId({ ...first, name: `${first.name} ${number}` })
  return copy.name
}

/** The levels without a set come first, and then the sets, newest first. */
export function groupBySet(all: Iterable<Level>): LevelSet[] {
  const sets = new Map<string | undefined, Level[]>()
  for (const level of all) {
    const levels = sets.get(level.set) ?? []
    levels.push(level)
    sets.set(level.set, levels)
  }
  return Array.from(sets, ([name, levels]) => ({ name, levels }))
    .reverse()
    .sort((a, b) => Number(a.name !== undefined) - Number(b.name !== undefined))
}
