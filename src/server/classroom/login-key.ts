import { nameKey } from '#machines/choices/rules/scores.ts'

/** Letters whose accent is no separate mark in Unicode, as they are typed on a keyboard that lacks them. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
}

/** A username without its accents, its kind of apostrophe, or anything invisible. */
export const loginKey = (name: string): string =>
  nameKey(name.replace(/[‘’ʻʼ`´′]/g, "'"))
    .normalize('NFD')
    .replace(/[\p{Default_Ignorable_Code_Point}]|[\u0300-\u036f]|[\u064b-\u0655]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
