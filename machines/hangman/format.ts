import { fromStoredAttempt, noAttempt, toStoredAttempt } from '#machines/core/attempt.ts'
import type { GameInput, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import {
  fromPrefixedFields,
  fromWordProfile,
  keepLosingDraft,
  toPrefixedFields,
  toWordProfile,
} from '#machines/core/wordProfile.ts'
import { DEFAULT_WORD_SETTINGS, type WordSettings } from '#machines/core/words.ts'
import { migrateSave } from './migration.ts'
import { isUnfinished, type Progress, type Streaks } from './progress.ts'
import { saveSchema, type HangmanSave } from './schema.ts'

export type { HangmanSave }

/** What belongs to the person, and is the same in every tab. */
export interface HangmanProfile {
  settings: WordSettings
  streaks: Streaks
  /** The latest words, oldest first. */
  recent: readonly string[]
}

/** The part of the chart's context that is saved. */
export type HangmanState = HangmanProfile & Progress

const STREAK = 'streak.'
const FRESH: HangmanSave = { settings: DEFAULT_WORD_SETTINGS, progress: null }

export function readProfile({ settings: stored }: HangmanSave): HangmanProfile {
  const { streaks = {}, recent = [], ...settings } = stored
  return { settings, streaks, recent }
}

export const hangmanFormat: SaveFormat<HangmanSave> = {
  version: 2,
  parseSave: (raw, version) => (version < 2 ? migrateSave(raw) : parse(saveSchema, raw)),
  isUnderWay: ({ progress }) => progress !== null && isUnfinished(progress),
  profile: {
    extract(save) {
      const { settings, streaks, recent } = readProfile(save)
      return {
        ...toWordProfile(settings),
        ...toPrefixedFields(STREAK, streaks),
        ...(recent.length > 0 && { recent }),
      }
    },
    insert: ({ progress } = FRESH, profile) => ({
      settings: {
        ...fromWordProfile(profile),
        streaks: fromPrefixedFields(STREAK, profile) as Streaks,
        recent: (profile.recent ?? []) as string[],
      },
      progress,
    }),
    keepLoser: keepLosingDraft,
  },
}

export function toSave(state: HangmanState): HangmanSave {
  const { settings, streaks, recent, attempt, word, guesses, scoredAs, alphabet, language } = state
  return {
    settings: { ...settings, streaks, recent },
    progress: {
      attempt: toStoredAttempt(attempt),
      word,
      guesses,
      scoredAs,
      alphabet,
      ...(language && { language }),
    },
  }
}

export function fromSave({ salt, save = FRESH }: GameInput<HangmanSave>): HangmanState {
  const progress = save.progress
    ? { ...save.progress, attempt: fromStoredAttempt(save.progress.attempt) }
    : { attempt: noAttempt(salt), word: '', guesses: [], scoredAs: '', alphabet: [] }
  return { ...readProfile(save), ...progress }
}
