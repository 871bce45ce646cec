import * as v from 'valibot'
import type { Ledger } from './game.ts'
import { parse } from './schema.ts'

/** The result of a game that ends in one number, higher being better. */
export interface Scored {
  /** A stored id, which each game's catalogue puts into words. */
  level: string
  score: number
  /** True for a later score of a game that has already been counted. */
  continues?: boolean
}

export interface LevelScores {
  games: number
  best: number
  /** The latest scores, oldest first. */
  recent: number[]
}

/** The scores of each level, by the level's id. */
export type Scores = Map<string, LevelScores>

const RECENT = 20

const score = v.pipe(v.number(), v.finite())
const resultSchema = v.object({ level: v.string(), score, continues: v.optional(v.boolean()) })
const scoresSchema = v.map(v.string(), v.object({ games: v.number(), best: score, recent: v.array(score) }))

export const scoresLedger: Ledger<Scored, Scores> = {
  version: 1,
  parseResult: (raw) => parse(resultSchema, raw),
  parseSummary: (raw) => parse(scoresSchema, raw),
  emptySummary: () => new Map(),
  tally(scores, { level, score, continues }) {
    const { games = 0, best = score, recent = [] } = scores.get(level) ?? {}
    scores.set(level, {
      games: games + Number(!continues),
      best: Math.max(best, score),
      recent: [...recent, score].slice(-RECENT),
    })
  },
}
