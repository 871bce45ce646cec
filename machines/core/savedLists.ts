import { BUILT_IN_LANGUAGE, detectLanguage } from './alphabets.ts'
import { hash } from './hash.ts'
import { parseWordList, type WordSettings } from './words.ts'

// What the player can do with their own word lists. Only `removeList` ever loses one.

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

/** Sets the language of these words. Without one, it is detected again. */
export function chooseLanguage(
  { languages = {} }: WordSettings,
  words: readonly string[],
  language: string | undefined,
): Partial<WordSettings> {
  const id = listId(words)
  const others = Object.fromEntries(Object.entries(languages).filter(([other]) => other !== id))
  return { languages: language && words.length > 0 ? { ...others, [id]: language } : others }
}

/** Applies a change. The list that was in use stays among the saved ones. */
export function changeWordSettings(before: WordSettings, change: Partial<WordSettings>): WordSettings {
  const after = { ...before, ...change }
  return { ...after, savedLists: keepList(keepList(after.savedLists, before.words), after.words) }
}

/** The text that the words dialog opens with. */
export const textToEdit = ({ draft, words }: WordSettings): string =>
  draft?.trim() ? draft : words.join('\n')

export const chooseList = (words: readonly string[]): Partial<WordSettings> => ({ words, draft: undefined })

/** The player's own words stay in the dialog, ready to be used again. */
export const chooseBuiltIn = (settings: WordSettings): Partial<WordSettings> => ({
  words: [],
  draft: textToEdit(settings),
})

/** Puts a saved list up for editing, and saves the words of the text that it replaces. */
export const openList = (settings: WordSettings, words: readonly string[]): Partial<WordSettings> => ({
  draft: words.join('\n'),
  savedLists: keepList(settings.savedLists, parseWordList(textToEdit(settings)).words),
})

export const restoreList = (
  { savedLists }: WordSettings,
  words: readonly string[],
): Partial<WordSettings> => ({
  savedLists: keepList(savedLists, words),
})

export const removeList = ({ savedLists = {} }: WordSettings, id: string): Partial<WordSettings> => ({
  savedLists: Object.fromEntries(Object.entries(savedLists).filter(([other]) => other !== id)),
})
