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
