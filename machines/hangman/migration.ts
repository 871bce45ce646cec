import * as v from 'valibot'
import { BUILT_IN_LANGUAGE, ownLetters } from '#machines/core/alphabets.ts'
import { parse } from '#machines/core/schema.ts'
import { scoreLevel, type WordSettings } from '#machines/core/words.ts'
import { buildAlphabet } from './rules/keys.ts'
import { isLost, isSolved } from './rules/puzzle.ts'
import { count, progressSchema, settingsSchema, texts, type HangmanSave } from './schema.ts'

/** In format 1, a word without `scoredAs` also holds the streak before it, and the recent words. */
const oldProgressSchema = v.object({
  ...progressSchema.entries,
  streak: count,
  recent: texts,
  scoredAs: v.optional(v.string()),
  alphabet: v.optional(texts),
})
const oldSaveSchema = v.object({ settings: settingsSchema, progress: v.nullable(oldProgressSchema) })

type OldProgress = v.InferOutput<typeof oldProgressSchema>

/** The streak once this word is counted. A player who is still on their first word has none. */
function readStreak(progress: OldProgress): number | undefined {
  if (isLost(progress)) return 0
  const streak =
    progress.streak + Number(progress.word !== '' && isSolved(progress) && progress.attempt.counts)
  return streak > 0 || progress.recent.length > 1 ? streak : undefined
}

/** A word that was saved without a language may have keys that are now one, or that are no letters at all. */
function readAlphabet({ alphabet, language }: OldProgress, { words }: WordSettings): readonly string[] {
  if (alphabet && language) return alphabet
  return buildAlphabet(alphabet ?? (words.length > 0 ? words : [ownLetters(BUILT_IN_LANGUAGE)]))
}

/** Converts a save of format 1. A word without a level or an alphabet takes them from the settings beside it. */
export function migrateSave(raw: unknown): HangmanSave {
  const { settings, progress: old } = parse(oldSaveSchema, raw)
  if (!old) return { settings, progress: null }
  const { attempt, word, guesses, language, scoredAs = scoreLevel(settings) } = old
  const alphabet = readAlphabet(old, settings)
  const progress = { attempt, word, guesses, scoredAs, alphabet, ...(language && { language }) }
  if (old.scoredAs !== undefined) return { settings, progress }

  const streak = readStreak(old)
  const streaks = streak === undefined ? {} : { [scoredAs]: streak }
  return { settings: { ...settings, streaks, recent: old.recent }, progress }
}
