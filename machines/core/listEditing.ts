import { chosenLanguage, keepList, listId } from './savedLists.ts'
import { parseWordList, SEPARATORS, type WordSettings } from './words.ts'

// What the player can do in the words dialog. Only `removeList` ever loses a list.

const LONGEST_TEXT = 400_000
const MOST_ENTRIES = 30_000

/** Whether text is so far beyond any list that it is not worth showing or reading. */
export const isTooMuchText = (text: string): boolean =>
  text.length > LONGEST_TEXT || text.split(SEPARATORS, MOST_ENTRIES + 1).length > MOST_ENTRIES

/**
 * Puts a list between commas, in lines of about 500 characters. A browser takes many seconds to lay out thousands of
 * short lines, and also one very long line that runs from right to left.
 */
export const reflow = (text: string): string =>
  text
    .split(SEPARATORS)
    .map((entry) => entry.trim())
    .join(', ')
    .replace(/.{500}[^,]{0,100}(, | (?=[^,]{100}))/g, '$&\n')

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

/** The text that the words dialog opens with. */
export const textToEdit = ({ draft, words }: WordSettings): string =>
  draft?.trim() ? draft : words.join('\n')

/** The language that the player has chosen for that text, if they have. */
export function languageToEdit(settings: WordSettings): string | undefined {
  const { draft, draftLanguage, words } = settings
  return draftLanguage ?? chosenLanguage(settings, draft?.trim() ? parseWordList(draft).words : words)
}

export const chooseList = (words: readonly string[]): Partial<WordSettings> => ({
  words,
  draft: undefined,
  draftLanguage: undefined,
})

/** The player's own words stay in the dialog, ready to be used again. */
export const chooseBuiltIn = (settings: WordSettings): Partial<WordSettings> => ({
  words: [],
  draft: textToEdit(settings),
})

/** Puts a saved list up for editing, and saves the words of the text that it replaces. */
export const openList = (settings: WordSettings, words: readonly string[]): Partial<WordSettings> => ({
  draft: words.join('\n'),
  draftLanguage: chosenLanguage(settings, words),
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
