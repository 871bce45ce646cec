import { expect, test } from 'vitest'
import { findChanges } from '../src/values/changes.ts'
import { safePreview } from '../src/values/values.ts'

const guide = {
  isSecret: (path) => path === 'context.round.word',
  translate: (path, value) => (/\.moves\.\d+$/.test(path) ? String(value + 1) : undefined),
}
const context = (value) => ({ path: 'context', value, snapshot: {}, guide })
const show = (value) => (value ? safePreview(value) : 'none')
const changes = (before, after) =>
  findChanges(context(before), context(after)).map(
    (change) => `${change.path}: ${show(change.before)} → ${show(change.after)}`,
  )

test('a change names its place, and squares read as the player knows them', () => {
  expect(changes({ round: { id: 'a', moves: [4] } }, { round: { id: 'a', moves: [4, 0] } })).toEqual([
    'context.round.moves: [5] → [5, 1]',
  ])
  const long = Array.from({ length: 20 }, (_, index) => index)
  expect(changes({ moves: long }, { moves: [...long, 99] })).toEqual(['context.moves.20: none → 100'])
  expect(changes({ list: [{ a: 1 }] }, { list: [{ a: 1 }] })).toEqual([])
})

test('a secret is hidden in a change and in the preview of whatever holds it', () => {
  expect(changes({ round: { word: ['c', 'a', 't'] } }, { round: { word: ['d', 'o', 'g'] } })).toEqual([
    'context.round.word: (hidden) → (hidden)',
  ])
  expect(changes({ round: null }, { round: { word: 'cat' } })).toEqual([
    'context.round: null → {word: (hidden)}',
  ])
})

test('maps, sets, dates, functions and values that contain themselves can be shown', () => {
  const value = { map: new Map([['a', 1]]), set: new Set([2]), big: 3n, run: Math.max }
  expect(show(context(value))).toBe('{map: {a: 1}, set: [2], big: 3, run: max()}')
  const [before, after] = [{ count: 1 }, { count: 2 }].map((loop) => Object.assign(loop, { self: loop }))
  expect(show(context(before))).toContain('…')
  expect(changes(before, after)[0]).toBe('context.count: 1 → 2')
  expect(changes({ at: new Date(0) }, { at: new Date(1000) })).toHaveLength(1)
})
