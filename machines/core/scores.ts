import * as v from 'valibot'
import type { Statistics } from './game.ts'
import { parse } from './schema.ts'

/** The result of a game that ends in one number, higher being better. */
export interface Scored {
  /** A stored id, which each game's catalogue puts into words. */
  level: string
  score: number
  /** True for any score of a run but its first. */
  continues?: boolean
  /** Names the run, in a game that scores several times. Older results have no name. */
  run?: string
}

export interface LevelScores {
  games: number
  best: number
  /** The latest scores, oldest first. */
  recent: number[]
  /** The named runs that are counted in `games`. */
  runs?: Set<string>
}

/** The scores of each level, by the level's id. */
export type Scores = Map<string, LevelScores>

const RECENT = 20

const score = v.pipe(v.number(), v.finite())
const resultSchema = v.object({
  level: v.string(),
  score,
  continues: v.optional(v.boolean()),
  run: v.optional(v.string()),
})
const scoresSchema = v.map(
  v.string(),
  v.object({
    games: v.pipe(v.number(), v.minValue(1)),
    best: score,
    recent: v.array(score),
    runs: v.optional(v.set(v.string())),
  }),
)

/** A run counts once, even if a reset in any tab has erased its first score. */
function isCounted({ games, runs }: LevelScores, { run, continues = false }: Scored): boolean {
  if (run !== undefined && runs?.has(run)) return true
  const hasUnnamedRuns = games > (runs?.size ?? 0)
  return continues && hasUnnamedRuns
}

export const scoresStatistics: Statistics<Scored, Scores> = {
  version: 2,
  parseResult: (raw) => parse(resultSchema, raw),
  parseSummary: (raw) => parse(scoresSchema, raw),
  emptySummary: () => new Map(),
  tally(scores, result) {
    const { level, score, run } = result
    const totals = scores.get(level) ?? { games: 0, best: score, recent: [] }
    if (!isCounted(totals, result)) {
      totals.games++
      if (run !== undefined) totals.runs = (totals.runs ?? new Set<string>()).add(run)
    }
    totals.best = Math.max(totals.best, score)
    totals.recent = [...totals.recent, score].slice(-RECENT)
    scores.set(level, totals)
  },
}
