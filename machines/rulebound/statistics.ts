import * as v from 'valibot'
import type { Attempt } from '#machines/core/attempt.ts'
import type { Statistics, Result } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import { parse } from '#machines/core/schema.ts'
import type { Context } from './context.ts'
import { isSameLevel } from './library.ts'
import { progressId, type Level } from './rules/level.ts'
import { levelSchema, levelShape, movesSchema } from './schemas.ts'

/**
 * A win, or a change to the player's own levels, which is stored under the type `shelve`. The levels are results
 * rather than part of a save, so that every tab shares them and backups can be merged.
 */
export type RuleboundResult =
  | { type: 'win'; level: string; name: string; moves: string }
  | { type: 'shelve'; keep: Level[]; drop: string[]; solved?: SolvedMap }

/** The moves that won a test in the editor. They solve every level with that map, which `level` names by its `mapId`. */
interface SolvedMap {
  level: string
  moves: string
}

export interface Summary {
  /** For each level's `progressId`, how often it has been won and the fewest moves that a win took. */
  wins: Map<string, { name: string; count: number; best: number }>
  /** The player's own levels, by id. */
  kept: Map<string, Level>
  /** The levels that were removed or replaced and have not been kept since, by id. The oldest comes first. */
  removed: Map<string, Level>
  /** For each `progressId`, the shortest moves that are known to win: from play, a test or a file. */
  solutions: Map<string, string>
}

/** The id includes the moves, so that undoing a win and playing it again records it only once. */
export const toWinResult = (attempt: Attempt, level: Level, moves: string): Result<RuleboundResult> => ({
  id: `${attempt.id}.${hash(moves)}`,
  data: { type: 'win', level: progressId(level), name: level.name, moves },
})

export interface LevelsChange {
  keep?: Level[]
  remove?: string[]
  solved?: SolvedMap
}

/** Records levels to add to the player's own, the ids of those to remove, and any new solution. */
export const toLevelsResult = (
  { salt, levelChanges }: Context,
  { keep = [], remove = [], solved }: LevelsChange,
): Result<RuleboundResult> => ({
  id: `${salt}.shelf.${levelChanges}`,
  data: { type: 'shelve', keep, drop: remove, ...(solved && { solved }) },
})

const resultSchema = v.variant('type', [
  v.object({ type: v.literal('win'), level: v.string(), name: v.string(), moves: movesSchema }),
  v.object({
    type: v.literal('shelve'),
    keep: v.array(levelSchema),
    drop: v.array(v.string()),
    solved: v.optional(v.object({ level: v.string(), moves: movesSchema })),
  }),
])

const summarySchema = v.object({
  wins: v.map(v.string(), v.object({ name: v.string(), count: v.number(), best: v.number() })),
  // Each map was read when its result was, and reading thousands again would hold up every win.
  kept: v.map(v.string(), levelShape),
  removed: v.map(v.string(), levelShape),
  solutions: v.map(v.string(), movesSchema),
})

function addSolution({ solutions }: Summary, { level, moves }: SolvedMap): void {
  if (moves.length < (solutions.get(level)?.length ?? Infinity)) solutions.set(level, moves)
}

/** A level that is kept already stays in its set, and never loses its solution. */
function keepLevel(summary: Summary, level: Level): void {
  const { kept, removed, solutions } = summary
  const map = progressId(level)
  if (level.solution) addSolution(summary, { level: map, moves: level.solution })
  // The first release kept a level under its map's id alone.
  const released = kept.get(map)
  const earlier = kept.get(level.id) ?? (released && isSameLevel(released, level) ? released : undefined)
  const { id, set } = earlier ?? level
  kept.set(id, { ...level, id, set, solution: solutions.get(map) })
  removed.delete(id)
}

function removeLevel({ kept, removed }: Summary, id: string): void {
  const level = kept.get(id)
  if (level) removed.set(id, level)
  kept.delete(id)
}

export const ruleboundStatistics: Statistics<RuleboundResult, Summary> = {
  version: 2,
  parseResult: (raw) => parse(resultSchema, raw),
  parseSummary: (raw) => parse(summarySchema, raw),
  emptySummary: () => ({ wins: new Map(), kept: new Map(), removed: new Map(), solutions: new Map() }),
  outlivesReset: (raw) => v.is(v.object({ type: v.literal('shelve') }), raw),
  tally(summary, result) {
    const { wins } = summary
    if (result.type === 'win') {
      const { count = 0, best = Infinity } = wins.get(result.level) ?? {}
      wins.set(result.level, {
        name: result.name,
        count: count + 1,
        best: Math.min(best, result.moves.length),
      })
      addSolution(summary, result)
    } else {
      for (const id of result.drop) removeLevel(summary, id)
      for (const level of result.keep) keepLevel(summary, level)
      if (result.solved) addSolution(summary, result.solved)
    }
  },
}
