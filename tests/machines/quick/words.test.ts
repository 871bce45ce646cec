import { cuss } from 'cuss'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { ALPHABETS, detectLanguage } from '#machines/core/alphabets.ts'
import { capital, fold } from '#machines/core/letters.ts'
import { isTooMuchText, reflow } from '#machines/core/listEditing.ts'
import { parseWordList, wordSchema } from '#machines/core/words.ts'
import { buildAlphabet } from '#machines/hangman/rules/keys.ts'
import { isSolved } from '#machines/hangman/rules/puzzle.ts'
import { wordLists } from '#scripts/build/words.ts'

test('a pasted list is read however it is separated, and what is left out is named', () => {
  expect(
    parseWordList('\ufeffApple, CAFE\u0301;"pear"\r\n\r\n1. plum\tapple\nice cream,r2d2,a,incomprehensible'),
  ).toEqual({
    words: ['Apple', 'CAFÉ', 'pear', 'plum'],
    unusable: [
      { entry: 'apple', fault: { code: 'repeated' } },
      { entry: 'ice cream', fault: { code: 'severalWords' } },
      { entry: 'r2d2', fault: { code: 'notLetters' } },
      { entry: 'a', fault: { code: 'oneLetter' } },
      { entry: 'incomprehensible', fault: { code: 'tooLong', limit: 14 } },
    ],
  })
})

test('any text gives only words that can be stored and guessed', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'aÉßİςΣйह्ि\u0301,; \n한ıIœǿガーệئي-’\u200c') }),
  )
  fc.assert(
    fc.property(text, fc.constantFrom(undefined, ...ALPHABETS.keys()), (pasted, language) => {
      const { words } = parseWordList(pasted, language)
      const guesses = buildAlphabet(words, language)
      for (const word of words) {
        expect(v.is(wordSchema, word) && isSolved({ word, guesses, language })).toBe(true)
        expect(fold(fold(word, language), language).normalize()).toBe(fold(word, language).normalize())
      }
    }),
    { seed: 1, numRuns: 3000 },
  )
})

test('words keep their capitals, and may have apostrophes, hyphens and non-joiners inside them', () => {
  const words = ['Monday', 'Straße', "don't", 'l’eau', 'T-shirt', 'می\u200cروم', 'İzmir']
  expect(parseWordList(words.join())).toEqual({ words, unusable: [] })
  expect(parseWordList("-ing, well-, a--b, o'").words).toEqual([])
})

test('Arabic commas and semicolons separate words, and direction marks are dropped', () => {
  expect(parseWordList('\u200fشمس، قمر؛ نجم').words).toEqual(['شمس', 'قمر', 'نجم'])
})

test('the language decides which words differ only by their capitals', () => {
  expect(parseWordList('KIR, kır, kir', 'tr').words).toEqual(['KIR', 'kir'])
  expect(parseWordList('KIR, kır, kir', 'en').words).toEqual(['KIR', 'kır'])
})

test('length is counted in graphemes, and words that were stored by another count still open', () => {
  expect(parseWordList(`${'कि'.repeat(14)}, ${'कि'.repeat(15)}`).unusable).toEqual([
    { entry: 'कि'.repeat(15), fault: { code: 'tooLong', limit: 14 } },
  ])
  expect(['कि', 'i\u0307zmir'].filter((word) => !v.is(wordSchema, word))).toEqual([])
})

test.each([
  ['cat café', 'en'],
  ['niño árbol', 'es'],
  ['élève cœur', 'fr'],
  ['Straße', 'de'],
  ['İzmir elma', 'tr'],
  ['i\u0307zmir', 'tr'],
  ['çiçek göz', 'tr'],
  ['łódź', 'pl'],
  ['søster', 'da'],
  ['мой', 'ru'],
  ['їжак', 'uk'],
  ['شمس كتاب', 'ar'],
  ['کتاب پدر', 'fa'],
  ['שלום', 'he'],
  ['さかな 漢字', 'ja'],
  ['你好', 'zh'],
  ['하다', 'ko'],
  ['բարեւ', 'und'],
])('"%s" is taken to be in %s', (words, language) => {
  expect(detectLanguage(words.split(' '))).toBe(language)
})

test.each([...ALPHABETS])(
  'every letter of %s is a key of its own, with a capital of its own',
  (language, { letters }) => {
    const keys = [...letters]
    expect(buildAlphabet([letters], language)).toEqual(keys)
    expect(new Set(keys.map((key) => capital(key, language))).size).toBe(keys.length)
  },
)

test('20,000 words are read up to the limit, and far more are too much', () => {
  const words = Array.from({ length: 20_000 }, (_, index) =>
    `${index}`.padStart(14, '0').replace(/\d/g, (digit) => 'abcdefghij'[digit]),
  )
  const text = words.join('\r\n')
  const list = parseWordList(text)
  expect([isTooMuchText(text), list.words.length, list.unusable.length]).toEqual([false, 2000, 18_000])
  expect([isTooMuchText('ox\n'.repeat(50_000)), isTooMuchText('x'.repeat(500_000))]).toEqual([true, true])
})

test('one character is a word in Chinese, Korean or Hindi, and can be stored', () => {
  const { words, unusable } = parseWordList('猫, 물, माँ, é')
  expect([words, unusable.map(({ entry }) => entry)]).toEqual([['猫', '물', 'माँ'], ['é']])
  expect(words.every((word) => v.is(wordSchema, word))).toBe(true)
})

test.each(['\n', '، '])(
  'a long paste with %j between its entries is the same list in short lines',
  (separator) => {
    const text = Array.from({ length: 900 }, (_, index) => (index % 2 ? 'سلام' : 'ice cream')).join(separator)
    const lines = reflow(text).split('\n')
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(610)
    expect(lines.length).toBeLessThan(20)
    expect(parseWordList(reflow(text))).toEqual(parseWordList(text))
  },
)

test('the built-in tiers are large, separate, playable and filtered', () => {
  const lists = Object.values(wordLists())
  const all = lists.flat()
  expect(Math.min(...lists.map(({ length }) => length))).toBeGreaterThan(500)
  expect(parseWordList(lists[2].join()).unusable).toEqual([])
  expect(new Set(all).size).toBe(all.length)
  expect(
    all.filter((word) => Object.hasOwn(cuss, word) || ['firearm', 'undress', 'kill', 'naked'].includes(word)),
  ).toEqual([])
})
