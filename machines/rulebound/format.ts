import * as v from 'valibot'
import { storedAttemptSchema, type StoredAttempt } from '#machines/core/attempt.ts'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import type { History, Play } from './history.ts'
import { getBoard, type Level } from './rules/level.ts'

export const VIEWS = ['picture', 'text'] as const
const SCREENS = ['level', 'map', 'editor'] as const

export interface Progress extends Play {
  screen: (typeof SCREENS)[number]
  attempt: StoredAttempt
}

/** What a second tab starts from too. */
export interface Settings {
  view: (typeof VIEWS)[number]
  /** Every unfinished level. */
  parked: readonly (History & { id: string; counts: boolean })[]
  draft: Level
}

export type RuleboundSave = Save<Settings, Progress>

export const lineSchema = v.pipe(v.string(), v.regex(/^[udlrs]*$/))

export const levelSchema = v.pipe(
  v.object({
    id: v.string(),
    name: v.string(),
    map: v.array(v.string()),
    author: v.optional(v.string()),
    note: v.optional(v.string()),
    solution: v.optional(lineSchema),
  }),
  v.transform((level): Level => (getBoard(level), level)),
)

const steps = v.pipe(v.string(), v.regex(/^[udlrsx]*$/))
const history = { moves: steps, undone: steps }

const schema = v.object({
  settings: v.object({
    view: v.picklist(VIEWS),
    parked: v.array(v.object({ id: v.string(), ...history, counts: v.boolean() })),
    draft: levelSchema,
  }),
  progress: v.nullable(
    v.object({
      screen: v.picklist(SCREENS),
      level: levelSchema,
      ...history,
      attempt: storedAttemptSchema,
    }),
  ),
})

export const ruleboundFormat: SaveFormat<RuleboundSave> = {
  version: 1,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: ({ progress }) => progress !== null,
}
