import * as v from 'valibot'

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
}

export const DEFAULT_WORD_SETTINGS: WordSettings = { level: 'easy', words: [] }

/** Why an entry of a pasted list is left out. */
export type WordFault =
  | { code: 'severalWords' | 'notLetters' | 'oneLetter' | 'repeated' }
  | { code: 'tooLong' | 'tooMany'; limit: number }

function findFault(word: string): WordFault | undefined {
  if (/\s/.test(word)) return { code: 'severalWords' }
  if (!/^\p{L}[\p{L}\p{M}]*$/u.test(word)) return { code: 'notLetters' }
  const { length } = [...word]
  if (length < 2) return { code: 'oneLetter' }
  return length > LONGEST_WORD ? { code: 'tooLong', limit: LONGEST_WORD } : undefined
}

export const wordSchema = v.pipe(
  v.string(),
  v.check((word) => findFault(word) === undefined, 'It is not a playable word'),
)

export const wordSettingsSchema = v.object({
  level: v.picklist(WORD_LEVELS),
  words: v.array(wordSchema),
  savedLists: v.optional(v.record(v.string(), v.array(wordSchema))),
  draft: v.optional(v.string()),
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

/** Lowers the case and drops the accents from Latin letters, so that any keyboard can play "café". */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replaceAll('ς', 'σ')
    .normalize()

export interface WordList {
  words: string[]
  unusable: { entry: string; fault: WordFault }[]
}

function findListFault(word: string, accepted: ReadonlySet<string>): WordFault | undefined {
  if (accepted.has(word)) return { code: 'repeated' }
  return accepted.size >= MOST_WORDS ? { code: 'tooMany', limit: MOST_WORDS } : undefined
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
    const fault = findFault(word) ?? findListFault(word, words)
    if (fault) unusable.push({ entry, fault })
    else words.add(word)
  }
  return { words: [...words], unusable }
}
