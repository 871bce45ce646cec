import * as v from 'valibot'

export const WORD_LEVELS = ['easy', 'medium', 'hard'] as const
export type WordLevel = (typeof WORD_LEVELS)[number]

export type WordLists = Record<WordLevel, readonly string[]>

export const LONGEST_WORD = 14
export const MOST_WORDS = 2000

/** The settings of a word game. `words` is the player's own list; while it is empty the built-in ones are used. */
export interface WordSettings {
  level: WordLevel
  words: readonly string[]
}

export const DEFAULT_WORD_SETTINGS: WordSettings = { level: 'easy', words: [] }

function findFault(word: string): string | undefined {
  if (/\s/.test(word)) return 'is more than one word'
  if (!/^\p{L}[\p{L}\p{M}]*$/u.test(word)) return 'has something other than letters'
  const { length } = [...word]
  return length < 2
    ? 'is only one letter'
    : length > LONGEST_WORD
      ? `is longer than ${LONGEST_WORD} letters`
      : undefined
}

export const wordSchema = v.pipe(
  v.string(),
  v.check((word) => findFault(word) === undefined, 'It is not a playable word'),
)

export const wordSettingsSchema = v.object({ level: v.picklist(WORD_LEVELS), words: v.array(wordSchema) })

export const wordPool = (lists: WordLists, { level, words }: WordSettings): readonly string[] =>
  words.length > 0 ? words : lists[level]

/** Scores on a player's own words are kept apart, as the words may be anything. */
export const scoreLevel = ({ level, words }: WordSettings): string =>
  words.length > 0 ? `${level}, own words` : level

/** Lower case, without the accents on Latin letters: any keyboard can then play "café". */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replaceAll('ς', 'σ')
    .normalize()

export interface WordList {
  words: string[]
  unusable: { entry: string; reason: string }[]
}

/** Reads a pasted list: lines, commas, semicolons or spreadsheet cells, in any case, numbered or not. */
export function parseWordList(text: string): WordList {
  const words = new Set<string>()
  const unusable: WordList['unusable'] = []
  for (const piece of text.split(/[\n\r\t,;，；、]/)) {
    const entry = piece.replace(/[\u00ad\u200b\ufeff]/g, '').trim()
    if (entry === '') continue
    const word = entry
      .replace(/^(\d{1,4}[.)]|[-*•])\s+/, '')
      .replace(/^["“'‘](.*)["”'’]$/, '$1')
      .toLowerCase()
      .normalize()
    const reason =
      findFault(word) ??
      (words.has(word)
        ? 'is in the list already'
        : words.size >= MOST_WORDS
          ? `is beyond the limit of ${MOST_WORDS} words`
          : undefined)
    if (reason) unusable.push({ entry, reason })
    else words.add(word)
  }
  return { words: [...words], unusable }
}
