import type { WordLists } from '#machines/core/words.ts'

export const WORD_LIST_ICON = 'M4 6h16M4 12h10M4 18h7m7-4v6m-3-3h6'

/** The built-in words are a download of their own, which both word games share. */
export const loadWordLists = async (): Promise<WordLists> => (await import('virtual:words')).default
