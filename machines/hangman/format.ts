import * as v from 'valibot'
import {
  fromStoredAttempt,
  noAttempt,
  storedAttemptSchema,
  toStoredAttempt,
  type StoredAttempt,
} from '#machines/core/attempt.ts'
import { BUILT_IN_LANGUAGE, ownLetters } from '#machines/core/alphabets.ts'
import type { GameInput, Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import {
  fromPrefixedFields,
  fromWordProfile,
  keepLosingDraft,
  toPrefixedFields,
  toWordProfile,
} from '#machines/core/wordProfile.ts'
import {
  DEFAULT_WORD_SETTINGS,
  languageSchema,
  scoreLevel,
  wordSchema,
  wordSettingsSchema,
  type WordSettings,
} from '#machines/core/words.ts'
import { isUnfinished, type Progress, type Streaks } from './progress.ts'
import { buildAlphabet } from './rules/keys.ts'
import { isLost, isSolved, type Puzzle } from './rules/puzzle.ts'

/** What belongs to the person, and is the same in every tab. */
export interface HangmanProfile {
  settings: WordSettings
  streaks: Streaks
  /** The latest words, oldest first. */
  recent: readonly string[]
}

/** The part of the chart's context that is saved. */
export type HangmanState = HangmanProfile & Progress

type StoredSettings = WordSettings & Partial<Omit<HangmanProfile, 'settings'>>

interface StoredProgress extends Puzzle, Partial<Pick<Progress, 'scoredAs' | 'alphabet'>> {
  attempt: StoredAttempt
  /** A save without `scoredAs` keeps the streak before this word here, and the recent words too. */
  streak: number
  recent: readonly string[]
}

export type HangmanSave = Save<StoredSettings, StoredProgress>

const STREAK = 'streak.'
const FRESH: HangmanSave = { settings: DEFAULT_WORD_SETTINGS, progress: null }

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const texts = v.array(v.string())

const schema = v.object({
  settings: v.object({
    ...wordSettingsSchema.entries,
    streaks: v.optional(v.record(v.string(), count)),
    recent: v.optional(texts),
  }),
  progress: v.nullable(
    v.object({
      attempt: storedAttemptSchema,
      word: v.union([v.literal(''), wordSchema]),
      guesses: texts,
      streak: count,
      recent: texts,
      scoredAs: v.optional(v.string()),
      alphabet: v.optional(texts),
      language: v.optional(languageSchema),
    }),
  ),
})

/** The streak in a save that kept it with the word. A player who is still on their first word has none. */
function readEarlierStreak(progress: StoredProgress): number | undefined {
  if (isLost(progress)) return 0
  const streak =
    progress.streak + Number(progress.word !== '' && isSolved(progress) && progress.attempt.counts)
  return streak > 0 || progress.recent.length > 1 ? streak : undefined
}

export function readProfile({ settings: stored, progress }: HangmanSave): HangmanProfile {
  const { streaks = {}, recent = [], ...settings } = stored
  if (!progress || progress.scoredAs !== undefined) return { settings, streaks, recent }
  const streak = readEarlierStreak(progress)
  return {
    settings,
    streaks: streak === undefined ? {} : { [scoreLevel(settings)]: streak },
    recent: progress.recent,
  }
}

/** A word that was saved without a language may have keys that are now one, or that are no letters at all. */
function readAlphabet({ alphabet, language }: StoredProgress, { words }: WordSettings): readonly string[] {
  if (alphabet && language) return alphabet
  return buildAlphabet(alphabet ?? (words.length > 0 ? words : [ownLetters(BUILT_IN_LANGUAGE)]))
}

/** A word that was saved without its level and alphabet takes them from the settings that were saved with it. */
function readProgress(stored: StoredProgress, settings: WordSettings): Progress {
  const { word, guesses, language, scoredAs = scoreLevel(settings) } = stored
  const alphabet = readAlphabet(stored, settings)
  return { attempt: fromStoredAttempt(stored.attempt), word, guesses, scoredAs, alphabet, language }
}

function toStoredProgress({
  attempt,
  word,
  guesses,
  scoredAs,
  alphabet,
  language,
}: Progress): StoredProgress {
  const stored = {
    attempt: toStoredAttempt(attempt),
    word,
    guesses,
    streak: 0,
    recent: [],
    scoredAs,
    alphabet,
  }
  return language ? { ...stored, language } : stored
}

export const hangmanFormat: SaveFormat<HangmanSave> = {
  version: 1,
  parseSave: (raw) => parse(schema, raw),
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
    insert: ({ settings, progress } = FRESH, profile) => ({
      settings: {
        ...fromWordProfile(profile),
        streaks: fromPrefixedFields(STREAK, profile) as Streaks,
        recent: (profile.recent ?? []) as string[],
      },
      progress: progress && toStoredProgress(readProgress(progress, settings)),
    }),
    keepLoser: keepLosingDraft,
  },
}

export const toSave = ({ settings, streaks, recent, ...progress }: HangmanState): HangmanSave => ({
  settings: { ...settings, streaks, recent },
  progress: toStoredProgress(progress),
})

export function fromSave({ salt, save = FRESH }: GameInput<HangmanSave>): HangmanState {
  const progress = save.progress
    ? readProgress(save.progress, save.settings)
    : { attempt: noAttempt(salt), word: '', guesses: [], scoredAs: '', alphabet: [] }
  return { ...readProfile(save), ...progress }
}
