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
import { resumeLevel, SCREENS, type Context } from './context.ts'
import { FIRST_TOOL, openInEditor } from './editor.ts'
import type { Play } from './history.ts'
import { FIRST_LEVEL } from './levels/index.ts'
import { historyEntries, levelSchema } from './schemas.ts'
import {
  DEFAULT_SETTINGS,
  fromProfileFields,
  settingsSchema,
  toProfileFields,
  toRecoveredField,
  type Settings,
} from './settings.ts'

interface Progress extends Play {
  screen: (typeof SCREENS)[number]
  attempt: StoredAttempt
}

export type RuleboundSave = Save<Settings, Progress>

const schema = v.object({
  settings: settingsSchema,
  progress: v.nullable(
    v.object({
      screen: v.picklist(SCREENS),
      level: levelSchema,
      ...historyEntries,
      attempt: storedAttemptSchema,
    }),
  ),
})

export const ruleboundFormat: SaveFormat<RuleboundSave> = {
  version: 2,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: ({ progress }) => progress !== null,
  profile: {
    extract: ({ settings }) => toProfileFields(settings),
    insert: (save, profile) => ({ settings: fromProfileFields(profile), progress: save?.progress ?? null }),
    keepLoser: (field, value) => (field === 'draft' ? toRecoveredField(value) : {}),
  },
}

/** The lists that every tab shares, as the context holds them. */
export const readSharedLists = ({
  parked,
  recovered = [],
}: Settings): Pick<Context, 'unfinished' | 'recovered'> => ({
  unfinished: parked.map(({ counts, ...level }) => ({ ...level, eligible: counts })),
  recovered,
})

export function fromSave({ salt, save }: GameInput<RuleboundSave>): Context {
  const settings = save?.settings ?? DEFAULT_SETTINGS
  const { view, draft } = settings
  const progress = save?.progress
  const lists = readSharedLists(settings)
  return {
    ...lists,
    ...resumeLevel(progress?.level ?? FIRST_LEVEL, lists.unfinished, nextAttempt(salt, noAttempt(salt))),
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
    view,
    startAt: progress?.screen ?? 'level',
  }
}

/** Takes the chart's snapshot. A game that was left at the goodbye comes back to its level. */
export function toSave({ context, value }: { context: Context; value: unknown }): RuleboundSave {
  const { level, moves, undone, attempt, view, editor, unfinished, recovered } = context
  const screen = SCREENS.find((name) => name === value) ?? 'level'
  const parked = unfinished.map(({ eligible, ...level }) => ({ ...level, counts: eligible }))
  return {
    settings: { view, parked, draft: editor.draft, ...(recovered.length > 0 && { recovered }) },
    progress: { screen, level, moves, undone, attempt: toStoredAttempt(attempt) },
  }
}
