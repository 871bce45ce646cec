import { BUILT_IN_LANGUAGE, detectLanguage } from './alphabets.ts'
import { hash } from './hash.ts'
import type { WordSettings } from './words.ts'

// How the player's own word lists and their languages are kept.

/** Word lists by their ids. */
export type SavedLists = Readonly<Record<string, readonly string[]>>

/** The same words have the same id in every tab and backup. It is stored, so it must never change. */
export const listId = (words: readonly string[]): string =>
  `${words.length}-${hash(words.join()).toString(36)}`

export const keepList = (lists: SavedLists | undefined, words: readonly string[]): SavedLists =>
  words.length > 0 ? { ...lists, [listId(words)]: words } : { ...lists }

/** The language that the player has chosen for these words, if they have. */
export const chosenLanguage = ({ languages }: WordSettings, words: readonly string[]): string | undefined =>
  languages?.[listId(words)]

/** The language of the words that the next round is played with. */
export const languageInUse = (settings: WordSettings): string =>
  settings.words.length === 0
    ? BUILT_IN_LANGUAGE
    : (chosenLanguage(settings, settings.words) ?? detectLanguage(settings.words))

/** Applies a change. The list that was in use stays among the saved ones. */
export function changeWordSettings(before: WordSettings, change: Partial<WordSettings>): WordSettings {
  const after = { ...before, ...change }
  return { ...after, savedLists: keepList(keepList(after.savedLists, before.words), after.words) }
}
