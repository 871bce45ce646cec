import * as v from 'valibot'
import {
  fromStoredAttempt,
  noAttempt,
  storedAttemptSchema,
  toStoredAttempt,
  type StoredAttempt,
} from '#machines/core/attempt.ts'
import type { GameInput, Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import {
  DEFAULT_WORD_SETTINGS,
  wordSchema,
  wordSettingsSchema,
  type WordSettings,
} from '#machines/core/words.ts'
import type { Progress } from './progress.ts'
import { isLost, isSolved } from './rules/puzzle.ts'

export type HangmanSave = Save<WordSettings, Omit<Progress, 'attempt'> & { attempt: StoredAttempt }>

/** The part of the chart's context that is saved. */
export interface HangmanState extends Progress {
  settings: WordSettings
}

const schema = v.object({
  settings: wordSettingsSchema,
  progress: v.nullable(
    v.object({
      attempt: storedAttemptSchema,
      word: v.union([v.literal(''), wordSchema]),
      guesses: v.array(v.string()),
      streak: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
      recent: v.array(v.string()),
    }),
  ),
})

export const hangmanFormat: SaveFormat<HangmanSave> = {
  version: 1,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: ({ progress }) => progress !== null && !isSolved(progress) && !isLost(progress),
}

export const toSave = ({ settings, attempt, word, guesses, streak, recent }: HangmanState): HangmanSave => ({
  settings,
  progress: { attempt: toStoredAttempt(attempt), word, guesses, streak, recent },
})

export function fromSave({ salt, save }: GameInput<HangmanSave>): HangmanState {
  const settings = save?.settings ?? DEFAULT_WORD_SETTINGS
  if (!save?.progress)
    return { settings, attempt: noAttempt(salt), word: '', guesses: [], streak: 0, recent: [] }
  return { settings, ...save.progress, attempt: fromStoredAttempt(save.progress.attempt) }
}
