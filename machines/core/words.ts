import * as v from 'valibot'
import { detectLanguage } from './alphabets.ts'
import { lowerCase, splitLetters } from './letters.ts'

export const WORD_LEVELS = ['easy', 'medium', 'hard'] as const
export type WordLevel = (typeof WORD_LEVELS)[number]

export type WordLists = Record<WordLevel, readonly string[]>

export const LONGEST_WORD = 14
export const MOST_WORDS = 2000

/** The settings of a word game. */
export interface WordSettings {
  level: WordLevel
  /** The player's own list that is in use. While it is empty, the built-in words are used. */
  words: readonly string[]
  /** Every list that the player has made and not removed, by its id. */
  savedLists?: Readonly<Record<string, readonly string[]>>
  /** Text that was left in the words dialog without being put to use. */
  draft?: string
  /** The language that the player has chosen for the text in the dialog. */
  draftLanguage?: string
  /** The language that the player has chosen for a list, by the list's id. Any other list's is detected. */
  languages?: Readonly<Record<string, string>>
}

export const DEFAULT_WORD_SETTINGS: WordSettings = { level: 'easy', words: [] }

/** Why an entry of a pasted list is left out. */
export type WordFault =
  | { code: 'severalWords' | 'notLetters' | 'oneLetter' | 'repeated' }
  | { code: 'tooLong' | 'tooMany'; limit: number }

/** Letters, with single apostrophes, hyphens or zero-width joiners and non-joiners between them. */
const WORD = /^\p{L}(?:(?:['’׳‐‑-]|\p{Join_Control})?\p{L}|\p{Join_Control}?\p{M})*$/u

const isTooLong = (word: string): boolean =>
  word.length > LONGEST_WORD && splitLetters(word).length > LONGEST_WORD

/** A Chinese character, a Korean syllable or a letter with its vowel signs can be a word by itself. */
const isLoneLetter = (word: string): boolean => /^[^\p{Script=Han}가-힣]$/u.test(word)

function findFault(word: string): WordFault | undefined {
  if (/\s/.test(word)) return { code: 'severalWords' }
  if (!WORD.test(word)) return { code: 'notLetters' }
  if (isTooLong(word)) return { code: 'tooLong', limit: LONGEST_WORD }
  return isLoneLetter(word) ? { code: 'oneLetter' } : undefined
}

export const wordSchema = v.pipe(
  v.string(),
  v.check((word) => WORD.test(word) && !isLoneLetter(word) && !isTooLong(word), 'It is not a playable word'),
)

/** Any simple tag is taken, so that a list in a language that a later release adds still opens. */
export const languageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/))

export const wordSettingsSchema = v.object({
  level: v.picklist(WORD_LEVELS),
  words: v.array(wordSchema),
  savedLists: v.optional(v.record(v.string(), v.array(wordSchema))),
  draft: v.optional(v.string()),
  draftLanguage: v.optional(languageSchema),
  languages: v.optional(v.record(v.string(), languageSchema)),
})

export const wordPool = (lists: WordLists, { level, words }: WordSettings): readonly string[] =>
  words.length > 0 ? words : lists[level]

/** The ids that scores with a player's own words are stored under. They must never change. */
export const OWN_WORDS_LEVELS: Record<WordLevel, string> = {
  easy: 'easy, own words',
  medium: 'medium, own words',
  hard: 'hard, own words',
}

/** The id that a score is stored under. Own words are scored apart, because they may be of any difficulty. */
export const scoreLevel = ({ level, words }: WordSettings): string =>
  words.length > 0 ? OWN_WORDS_LEVELS[level] : level

export interface WordList {
  words: string[]
  unusable: { entry: string; fault: WordFault }[]
}

export const SEPARATORS = /[\n\r\t,;，；、،؛]+/

/** Soft hyphens, zero-width spaces and direction marks come along unseen when text is copied. */
const UNSEEN = /[\u00ad\u200b\ufeff\p{Bidi_Control}]/gu

/** Takes the number, the bullet or the quotation marks off an entry, and any joiner that joins nothing. */
const toWord = (entry: string): string =>
  entry
    .replace(/^(\p{Nd}{1,4}[.)]|[-*•])\s+/u, '')
    .replace(/^["“'‘«„「](.*)["”“'’»」]$/, '$1')
    .replace(/^\p{Join_Control}|\p{Join_Control}$/gu, '')
    .normalize()

/**
 * Reads a pasted list: lines, commas, semicolons or spreadsheet cells, numbered or not. Words keep their capitals,
 * but two that differ only by them are one word. The language decides that, and is detected if it is not given.
 */
export function parseWordList(text: string, chosenLanguage?: string): WordList {
  const entries = text
    .replace(UNSEEN, '')
    .split(SEPARATORS)
    .map((piece) => piece.trim())
    .filter((entry) => entry !== '')
  const language = chosenLanguage ?? detectLanguage(entries.slice(0, MOST_WORDS))
  const words = new Map<string, string>()
  const unusable: WordList['unusable'] = []

  function add(word: string): WordFault | undefined {
    const spelling = lowerCase(word, language)
    if (words.has(spelling)) return { code: 'repeated' }
    const fault = findFault(word)
    if (!fault) words.set(spelling, word)
    return fault
  }

  for (const entry of entries) {
    const fault: WordFault | undefined =
      words.size < MOST_WORDS ? add(toWord(entry)) : { code: 'tooMany', limit: MOST_WORDS }
    if (fault) unusable.push({ entry, fault })
  }
  return { words: [...words.values()], unusable }
}
