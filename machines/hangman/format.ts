import * as v from 'valibot'
import { storedAttemptSchema, type Attempt, type StoredAttempt } from '#machines/core/attempt.ts'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { wordSchema, wordSettingsSchema, type WordSettings } from '#machines/core/words.ts'
import { isLost, isSolved, type Puzzle } from './rules/puzzle.ts'

/** The word is empty before Start. */
export interface Progress extends Puzzle {
  attempt: Attempt
  /** Words solved in a row before this one. */
  streak: number
  /** The latest words, oldest first. */
  recent: readonly string[]
}

export type HangmanSave = Save<WordSettings, Omit<Progress, 'attempt'> & { attempt: StoredAttempt }>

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
