import * as v from 'valibot'
import { storedAttemptSchema, type StoredAttempt } from '#machines/core/attempt.ts'
import type { Save } from '#machines/core/game.ts'
import { languageSchema, wordSchema, wordSettingsSchema, type WordSettings } from '#machines/core/words.ts'
import type { Progress, Streaks } from './progress.ts'

interface StoredSettings extends WordSettings {
  streaks?: Streaks
  recent?: readonly string[]
}

interface StoredProgress extends Omit<Progress, 'attempt'> {
  attempt: StoredAttempt
}

export type HangmanSave = Save<StoredSettings, StoredProgress>

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const texts = v.array(v.string())

export const settingsSchema = v.object({
  ...wordSettingsSchema.entries,
  streaks: v.optional(v.record(v.string(), count)),
  recent: v.optional(texts),
})

export const progressSchema = v.object({
  attempt: storedAttemptSchema,
  word: v.union([v.literal(''), wordSchema]),
  guesses: texts,
  scoredAs: v.string(),
  alphabet: texts,
  language: v.optional(languageSchema),
})

export const saveSchema = v.object({ settings: settingsSchema, progress: v.nullable(progressSchema) })
