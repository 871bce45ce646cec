import { ownLetters, UNKNOWN_LANGUAGE } from './alphabets.ts'
import { toJamo } from './hangul.ts'

// What a letter is, and which letters are the same.

const segmenter = new Intl.Segmenter(undefined, { granularity: 'grapheme' })

/** Splits text into what a reader sees as letters. Segmenting is slow, and A to Z have no need of it. */
export const splitLetters = (text: string): string[] =>
  /^[a-z]*$/i.test(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment)

/** Earlier releases stored İ as an i with a second dot. */
const dropSecondDot = (text: string): string => text.replaceAll('i\u0307', 'i')

export const lowerCase = (text: string, language = UNKNOWN_LANGUAGE): string =>
  dropSecondDot(text.toLocaleLowerCase(language)).normalize()

/** Upper case, unless that would take two letters, as with ß. */
export function capital(letter: string, language = UNKNOWN_LANGUAGE): string {
  const small = language === 'tr' ? dropSecondDot(letter) : letter
  const upper = small.toLocaleUpperCase(language).normalize()
  return splitLetters(upper).length > 1 ? letter : upper
}

/** What stands for a character that has no accent to drop, in a language that does not count it as a letter. */
const STAND_INS: Partial<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ð: 'd',
  þ: 'th',
  ё: 'е',
  // These are the forms that letters take at the end of a word.
  ς: 'σ',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
  // Arabic and Persian keyboards have different characters for these.
  ي: 'ی',
  ك: 'ک',
}

const HAS_OPTIONAL_ACCENTS = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Arabic}]/u
/** Loose accents, the vowel points of Hebrew and Arabic, the stroke that stretches Arabic, and the joiners. */
const NEVER_NEEDED = /(?=\p{M})[\u0300-\u036f\u0591-\u06ff]|\u0640|\p{Join_Control}/gu

function foldCharacter(character: string, own: string): string {
  if (own.includes(character)) return character
  const [base = '', ...accents] = HAS_OPTIONAL_ACCENTS.test(character)
    ? character.normalize('NFD')
    : character
  // Vietnamese ế is the letter ê with a tone mark.
  const forms = [...accents.map((accent) => (base + accent).normalize()), base]
  return forms.find((form) => own.includes(form)) ?? STAND_INS[base] ?? base
}

/**
 * The form in which spellings are compared: in lower case, and without accents, so that any keyboard can play
 * "café". The letters of a given language stay as they are, so ñ is not n in Spanish.
 */
export function fold(text: string, language?: string): string {
  const own = ownLetters(language)
  return toJamo(lowerCase(text, language))
    .replace(NEVER_NEEDED, '')
    .replace(/[’‘ʼ׳]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/\P{ASCII}/gu, (character) => foldCharacter(character, own))
}

/** The direction that text is written in. Hebrew, Arabic and their neighbours run from right to left. */
export const directionOf = (text: string): 'ltr' | 'rtl' => (/[\u0590-\u08ff]/.test(text) ? 'rtl' : 'ltr')
