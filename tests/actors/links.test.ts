import { expect, test } from 'vitest'
import { isOnlyTracking, trimAddress } from '#actors/links.ts'

const LINKS = [
  '#/?room=ac67964f460427292c24',
  '#/?board=classic&moves=5,1,9',
  '#/?board=classic&moves=',
  '#/?daily',
  '#/?daily=2027-01-02',
  '#/rulebound?name=Why?&map=b.f&v=1',
  '#/wheel',
]

test.each(['', '.', ').', '!', ',', '%22', '%3E', '%E3%80%82', '?'])(
  'a link followed by "%s" is itself',
  (ending) => {
    expect(LINKS.map((link) => trimAddress(link + ending))).toEqual(LINKS)
  },
)

test('a second query is left out', () => {
  const queries = LINKS.filter((link) => link.includes('?'))
  expect(queries.map((link) => trimAddress(`${link}?utm_source=x&v=2.`))).toEqual(queries)
})

test('a letter that the browser has escaped is not punctuation', () => {
  expect(trimAddress('#/?moves=%C3%A9')).toBe('#/?moves=%C3%A9')
})

test('trackers are told from parameters that a later version may know', () => {
  expect(['utm_source=x&fbclid=y', 'utm_source=x&lesson=3'].map(isOnlyTracking)).toEqual([true, false])
})
