import * as v from 'valibot'
import {
  fromStoredAttempt,
  nextAttempt,
  noAttempt,
  storedAttemptSchema,
  toStoredAttempt,
  type StoredAttempt,
} from '#machines/core/attempt.ts'
import type { GameInput, Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { listUnfinished, resumeLevel, SCREENS, VIEWS, type Context } from './context.ts'
import { BLANK_LEVEL, FIRST_TOOL, openInEditor } from './editor.ts'
import type { History, Play } from './history.ts'
import { FIRST_LEVEL } from './levels/index.ts'
import { getBoard, type Level } from './rules/level.ts'

type View = (typeof VIEWS)[number]

interface Progress extends Play {
  screen: (typeof SCREENS)[number]
  attempt: StoredAttempt
}

/** A second tab starts from these settings too. */
interface Settings {
  view: View
  /** Every unfinished level. `counts` is false for one that has become practice. */
  parked: readonly (History & { id: string; counts: boolean })[]
  draft: Level
}

export type RuleboundSave = Save<Settings, Progress>

const DEFAULT_SETTINGS: Settings = { view: 'picture', parked: [], draft: BLANK_LEVEL }

export const movesSchema = v.pipe(v.string(), v.regex(/^[udlrs]*$/))

export const levelSchema = v.pipe(
  v.object({
    id: v.string(),
    name: v.string(),
    map: v.array(v.string()),
    author: v.optional(v.string()),
    note: v.optional(v.string()),
    solution: v.optional(movesSchema),
  }),
  v.transform((level): Level => {
    // This throws if the map cannot be read.
    getBoard(level)
    return level
  }),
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

export function fromSave({ salt, save }: GameInput<RuleboundSave>): Context {
  const { view, parked, draft } = save?.settings ?? DEFAULT_SETTINGS
  const progress = save?.progress
  const unfinished = parked.map(({ counts, ...level }) => ({ ...level, eligible: counts }))
  return {
    ...resumeLevel(progress?.level ?? FIRST_LEVEL, unfinished, nextAttempt(salt, noAttempt(salt))),
    ...(progress && {
      moves: progress.moves,
      undone: progress.undone,
      attempt: fromStoredAttempt(progress.attempt),
    }),
    hint: null,
    editor: openInEditor(draft),
    tool: FIRST_TOOL,
    salt,
    levelChanges: 0,
    startAt: { screen: progress?.screen ?? 'level', view },
  }
}

/** Takes the chart's snapshot. A game that was left at the goodbye comes back to its level. */
export function toSave({
  context,
  value,
}: {
  context: Context
  value: { screen: unknown; view: View }
}): RuleboundSave {
  const { level, moves, undone, attempt, editor } = context
  const screen = SCREENS.find((name) => name === value.screen) ?? 'level'
  const parked = listUnfinished(context).map(({ eligible, ...level }) => ({ ...level, counts: eligible }))
  return {
    settings: { view: value.view, parked, draft: editor.draft },
    progress: { screen, level, moves, undone, attempt: toStoredAttempt(attempt) },
  }
}
