import { hash } from '#machines/core/hash.ts'
import { formatMap, parseMap } from './map.ts'
import type { Board } from './things.ts'

export interface Level {
  id: string
  name: string
  /** The rows of the map, in the notation that docs/rulebound.md describes. */
  map: readonly string[]
  author?: string
  /** A line of advice for the player. */
  note?: string
  /** Moves that win it. */
  solution?: string
  /** The name of the set that it was imported in. */
  set?: string
}

/** One of the game's own levels. */
export interface BuiltInLevel extends Level {
  /** The note as it is written to saves, links and files. On screen it comes from the catalogue. */
  note: string
  solution: string
  /**
   * What every win needs, which `npm run test:levels` proves. `+RULE`: that rule is made. `-RULE`: it is broken.
   * `!WORD`: the level cannot be won if that property does nothing (or, for PUSH, if it is STOP).
   */
  idea: readonly string[]
}

const boards = new WeakMap<readonly string[], Board>()

/** Parses a level's map, once for each map. */
export function getBoard({ map }: Pick<Level, 'map'>): Board {
  const board = boards.get(map) ?? parseMap(map)
  boards.set(map, board)
  return board
}

const mapIds = new WeakMap<readonly string[], string>()

/** An id that a map has however it is written. */
export function mapId(level: Level): string {
  const known = mapIds.get(level.map)
  if (known) return known
  const text = formatMap(getBoard(level)).join('\n')
  const id = `own-${hash(text).toString(36)}${hash(`#${text}`).toString(36)}`
  mapIds.set(level.map, id)
  return id
}

/** Gives a player's level an id made from its map and its words, so that only an identical level can take its place. */
export function withOwnId(level: Level): Level {
  // Files and links are read with single spaces, and must give back the same id.
  const words = [level.name, level.author, level.note].map((text = '') => text.replace(/\s+/g, ' ').trim())
  return { ...level, id: `${mapId(level)}.${hash(words.join('\n')).toString(36)}` }
}

/** The id under which a level's wins and unfinished moves are stored. They belong to its map, and outlast a rename. */
export const progressId = ({ id }: Level): string => id.replace(/^(own-\w+)\.\w+$/, '$1')
