import { BUILT_IN_LANGUAGE, ownLetters } from '#machines/core/alphabets.ts'
import { fold } from '#machines/core/letters.ts'

// The keys are the letters that the player can guess.

const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/gu
const japanese = new Intl.Collator('ja', { sensitivity: 'base' })

/** か also stands for が and カ, and や for ゃ. */
const plainKana = (kana: string): string =>
  [...ownLetters('ja')].find((plain) => japanese.compare(plain, kana) === 0) ?? kana

/** The keys that spell the text. Punctuation and vowel signs need none, and œ or a Korean syllable needs several. */
export const keysOf = (text: string, language?: string): string[] =>
  fold(text, language)
    .replace(KANA, plainKana)
    .match(/(?!ー)\p{L}/gu) ?? []

/** The language's whole alphabet, and then any other letter that the words need. */
export function buildAlphabet(words: readonly string[], language?: string): string[] {
  const own = ownLetters(language)
  const characters = new Set(words.join(''))
  const used = [...characters].flatMap((character) => keysOf(character, language))
  const lacksLatin = !own.includes('a') && used.some((key) => /[a-z]/.test(key))
  const latin = lacksLatin ? ownLetters(BUILT_IN_LANGUAGE) : ''
  const others = [...new Set(used)].sort(new Intl.Collator(language).compare)
  return [...new Set([...own, ...latin, ...others])]
}
