import * as v from 'valibot'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { fromWordProfile, keepLosingDraft, toWordProfile } from '#machines/core/wordProfile.ts'
import { wordSettingsSchema, type WordSettings } from '#machines/core/words.ts'

/** A round against the clock is not resumed, so only the settings are saved. */
export type TypingSave = Save<WordSettings, never>

const schema = v.object({ settings: wordSettingsSchema, progress: v.null() })

export const typingFormat: SaveFormat<TypingSave> = {
  version: 2,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: () => false,
  profile: {
    extract: ({ settings }) => toWordProfile(settings),
    insert: (_, profile) => ({ settings: fromWordProfile(profile), progress: null }),
    keepLoser: keepLosingDraft,
  },
}
