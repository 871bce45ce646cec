import { cuss } from 'cuss'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { parseWordList, wordSchema } from '#machines/core/words.ts'
import { buildAlphabet, isSolved } from '#machines/hangman/rules/puzzle.ts'
import { wordLists } from '#scripts/build/words.ts'

test('a pasted list is read however it is separated, and what is left out is named', () => {
  expect(
    parseWordList('\ufeffApple, CAFE\u0301;"pear"\r\n\r\n1. plum\tapple\nice cream,r2d2,a,incomprehensible'),
  ).toEqual({
    words: ['apple', 'café', 'pear', 'plum'],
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
    fc.string({ unit: fc.constantFrom(...'aÉßİςΣйह्ि\u0301,; \n한') }),
  )
  fc.assert(
    fc.property(text, (pasted) => {
      const { words } = parseWordList(pasted)
      for (const word of words)
        expect(v.is(wordSchema, word) && isSolved({ word, guesses: buildAlphabet(words) })).toBe(true)
    }),
    { seed: 1, numRuns: 3000 },
  )
})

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
