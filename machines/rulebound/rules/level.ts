import { hash } from '#machines/core/hash.ts'
import { formatMap, parseMap } from './map.ts'
import type { Board } from './things.ts'

export interface Level {
  id: string
  name: string
  /** Its rows: see docs/rulebound.md. */
  map: readonly string[]
  author?: string
  /** A line for the player. */
  note?: string
  /** Moves that win it. */
  solution?: string
}

/** One of the game's own levels. */
export interface Lesson extends Level {
  note: string
  solution: string
  /**
   * What every win needs, which the tests prove by search. `+RULE`: that rule is made. `-RULE`: it is broken.
   * `!WORD`: the level cannot be won if that property does nothing (or, for PUSH, if it is STOP).
   */
  idea: readonly string[]
}

const boards = new WeakMap<readonly string[], Board>()

export function boardOf({ map }: Pick<Level, 'map'>): Board {
  const board = boards.get(map) ?? parseMap(map)
  boards.set(map, board)
  return board
}

/** A player's level is known by its map, so that keeping it twice keeps it once, and a new name keeps its wins. */
export function withOwnId(level: Level): Level {
  const text = formatMap(boardOf(level)).join('\n')
  return { ...level, id: `own-${hash(text).toString(36)}${hash(`#${text}`).toString(36)}` }
}
