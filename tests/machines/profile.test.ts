import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changedFields, mergeFields, toProfile } from '#machines/core/profile.ts'
import { splitSave } from '#machines/core/records.ts'
import { ticTacToeFormat } from '#machines/tic-tac-toe/format.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'

const field = (at, value) => ({ version: 1, at, value })
const keepLists = { keepLoser: (name, value) => (name === 'words' ? { [`list ${value}`]: value } : {}) }

test('a field that has gone is a change too', () => {
  expect(changedFields({ a: [1], b: 2, c: 3 }, { a: [1], b: 4 })).toEqual({ b: 4, c: null })
})

test('in any order of merges the newest value wins, and every other list is kept', () => {
  const values = fc.uniqueArray(fc.nat(1000), { minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(values, fc.nat(8), (times, cut) => {
      const incoming = times.map((at) => ['words', field(at, `w${at}`)])
      const first = mergeFields(new Map(), incoming.slice(0, cut), keepLists)
      const { words, ...lists } = toProfile([...first, ...mergeFields(first, incoming.slice(cut), keepLists)])
      expect(words).toBe(`w${Math.max(...times)}`)
      expect([words, ...Object.values(lists)].sort()).toEqual(times.map((at) => `w${at}`).sort())
    }),
    { seed: 1 },
  )
})

test('an older backup does not bring back what the person has cleared', () => {
  const stored = new Map([['names', field(2, null)]])
  expect(mergeFields(stored, [['names', field(1, ['A', 'B'])]], {}).size).toBe(0)
})

test('a save gives up its profile once, and names that were never typed are not in it', () => {
  const save = (names) => ({ version: 1, at: 5, settings: { ...DEFAULT_SETTINGS, names }, progress: null })
  const named = splitSave(ticTacToeFormat, save(['A', '']))
  expect([named.fields.get('names'), named.save.settings.names]).toEqual([field(5, ['A', '']), ['', '']])
  expect(splitSave(ticTacToeFormat, named.save).fields.size).toBe(0)
  expect(splitSave(ticTacToeFormat, save(['', ''])).fields.has('names')).toBe(false)
})
