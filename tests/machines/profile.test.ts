import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changedFields, mergeFields, toProfile } from '#machines/core/profile.ts'
import { splitSave } from '#machines/core/migrations.ts'
import { typingFormat } from '#machines/typing/format.ts'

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

test('a save of format 1 gives up its profile once, and a list that was never typed is not in it', () => {
  const save = (words) => ({ version: 1, at: 5, settings: { level: 'easy', words }, progress: null })
  const own = splitSave(typingFormat, save(['ox']))
  expect(own.fields.get('words')).toEqual({ version: 2, at: 5, value: ['ox'] })
  expect(own.save).toMatchObject({ version: 2, settings: { words: [] } })
  expect(splitSave(typingFormat, own.save).fields.size).toBe(0)
  expect(splitSave(typingFormat, { ...save(['ox']), profileApart: true }).fields.size).toBe(0)
  expect(splitSave(typingFormat, save([])).fields.has('words')).toBe(false)
})
