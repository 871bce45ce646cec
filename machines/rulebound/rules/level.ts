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

/** Gives a player's level an id made from its map, so that it is never stored twice and keeps its wins if renamed. */
export function withOwnId(level: Level): Level {
  const text = formatMap(getBoard(level)).join('\n')
  return { ...level, id: `own-${hash(text).toString(36)}${hash(`#${text}`).toString(36)}` }
}
