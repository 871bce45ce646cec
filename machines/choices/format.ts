import * as v from 'valibot'
import type { Statistics, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import type { Context } from './context.ts'
import { choicesProfile } from './profile.ts'
import { compareWins, nameKey, TOP, type ScoreRow, type Win } from './rules/scores.ts'
import type { ChoicesSave } from './save.ts'
import { draftSchema } from './schema.ts'

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const gameSchema = v.object({
  id: v.string(),
  reputation: v.pipe(count, v.maxValue(100)),
  turn: count,
  advice: count,
  question: v.nullable(v.object({ ...draftSchema.entries, id: v.string() })),
  isAdvised: v.boolean(),
})

const saveSchema = v.object({
  settings: v.object({
    name: v.string(),
    hadClassroom: v.boolean(),
    kept: v.optional(v.array(v.object({ player: v.string(), game: gameSchema, counts: v.boolean() }))),
  }),
  progress: v.nullable(
    v.object({
      game: v.nullable(gameSchema),
      seen: v.array(v.string()),
      counts: v.boolean(),
      player: v.optional(v.string()),
      classroomGame: v.optional(v.string()),
    }),
  ),
})

export const toSave = ({ settings, solo, eligible, player, classroomGame }: Context): ChoicesSave => ({
  settings,
  progress: { ...solo, counts: eligible, player, classroomGame },
})

export const choicesFormat: SaveFormat<ChoicesSave> = {
  version: 2,
  parseSave: (raw) => parse(saveSchema, raw),
  profile: choicesProfile,
  isUnderWay: ({ progress }) => Boolean(progress?.game?.question),
}

export interface Ending extends Win {
  name: string
  won: boolean
}

export interface LocalScores {
  games: number
  /** Each player's best win, best first. */
  top: Ending[]
}

const endingSchema = v.object({ name: v.string(), won: v.boolean(), turns: count, advice: count })

export const choicesStatistics: Statistics<Ending, LocalScores> = {
  version: 2,
  parseResult: (raw) => parse(endingSchema, raw),
  parseSummary: (raw) => parse(v.object({ games: count, top: v.array(endingSchema) }), raw),
  emptySummary: () => ({ games: 0, top: [] }),
  tally(scores, ending) {
    scores.games++
    if (!ending.won) return
    const ranked = [...scores.top, ending].sort(compareWins)
    const keys = ranked.map(({ name }) => nameKey(name))
    scores.top = ranked.filter(({ name }, place) => keys.indexOf(nameKey(name)) === place).slice(0, TOP)
  },
}

export const toScoreRows = ({ top }: LocalScores): ScoreRow[] =>
  top.map(({ name, turns }, place) => ({ position: place + 1, username: name, score: turns }))
