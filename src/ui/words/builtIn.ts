import type { WordLists } from '#machines/core/words.ts'
import { unpackWords } from './packing.ts'

export const WORD_LIST_ICON = 'M4 6h16M4 12h10M4 18h7m7-4v6m-3-3h6'

/** The built-in words are a download of their own, which both word games share. */
export async function loadWordLists(): Promise<WordLists> {
  const { easy, medium, hard } = (await import('virtual:words')).default
  return { easy: unpackWords(easy), medium: unpackWords(medium), hard: unpackWords(hard) }
}
