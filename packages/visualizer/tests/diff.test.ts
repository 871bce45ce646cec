import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assign, createMachine } from 'xstate'
import { readChart } from '../src/chart/model.ts'
import { compareProjects } from '../src/diff/machines.ts'
import { diffToSvg } from '../src/diff/picture.ts'
import { diffToText, linesOf } from '../src/diff/text.ts'
import { configOf, mutatedPair } from './mutations.ts'

function found(config, file = 'a.ts') {
  const machine = createMachine(config)
  return { id: machine.id, file, line: 1, names: [], chart: readChart(machine) }
}
const project = (machines, failures = []) => ({ machines, failures })
const compare = (before, after) => compareProjects(project([found(before)]), project([found(after)]))
const lines = (...configs) =>
  compare(...configs)
    .flatMap(linesOf)
    .map(({ text }) => text)

const reverseKeys = (value) =>
  Array.isArray(value)
    ? value.map(reverseKeys)
    : value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .map(([key, inner]) => [key, reverseKeys(inner)])
            .reverse(),
        )
      : value

test('every small change of behaviour is a change, and the order of keys is none', () => {
  fc.assert(
    fc.property(mutatedPair, (pair) => {
      const [one, other] = pair.map(configOf)
      expect(lines(one, other)).not.toEqual([])
      expect(compare(one, reverseKeys(one))).toEqual([])
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('code that is written in place changes with its values, and not with its layout or order', () => {
  const entry = (code) => ({ entry: new Function('assign', `return assign(${code})`)(assign) })
  const before = entry(`{ a: 1, b: ({ event }) => event.b ?? 'x' }`)
  expect(lines(before, entry(`{ b: ({event}) =>\n /* why */ event.b ?? "x", a: 1 }`))).toEqual([])
  expect(lines(before, entry(`{ a: 2, b: ({ event }) => event.b ?? 'x' }`))).toEqual([
    '~ changed state (root): entry assign a, b (its code differs)',
  ])
})

const [one, two, three] = ['one', 'two', 'three'].map((guard) => ({ guard }))

test('branches that swap have changed, but not those that a new one renumbers', () => {
  expect(lines({ on: { GO: [one, two] } }, { on: { GO: [two, one] } })).toEqual([
    '~ changed transition in (root): was 2. GO [two], now 1. GO [two]',
    '~ changed transition in (root): was 1. GO [one], now 2. GO [one]',
  ])
  expect(lines({ on: { GO: [one, two] } }, { on: { GO: [three, one, two] } })).toEqual([
    '+ added transition in (root): 1. GO [three]',
  ])
})

const before = {
  id: 'door',
  initial: 'shut',
  states: { shut: { on: { PUSH: 'open', KICK: 'gone' } }, open: {}, gone: {} },
}
const after = {
  id: 'door',
  initial: 'shut',
  states: { shut: { on: { PUSH: '<ajar>' } }, open: { tags: 'cold' }, '<ajar>': {} },
}

test('the text has a line for each change', () => {
  expect(diffToText(compare(before, after))).toBe(`~ changed machine door (a.ts:1)
  ~ changed transition in shut: was PUSH → open, now PUSH → <ajar>
  - removed transition in shut: KICK → gone
  ~ changed state open: tags was none, now cold
  + added state <ajar>
  - removed state gone`)
})

test('the picture has both revisions, and marks each change with a sign as well as a colour', async () => {
  const svg = await diffToSvg(compare(before, after), 'main')
  const colours = Object.fromEntries(
    [...svg.matchAll(/<text[^>]* fill="(#\w+)"[^>]*>([^<]*)/g)].map(([, fill, text]) => [text, fill]),
  )
  for (const text of ['+ &#60;ajar&#62;', '+ PUSH']) expect(colours[text]).toBe(colours['+ added'])
  for (const text of ['- gone', '- KICK', '- PUSH']) expect(colours[text]).toBe(colours['- removed'])
  expect(colours['~ open']).toBe(colours['~ changed'])
  expect(
    new Set(['shut', '+ added', '- removed', '~ changed'].map((text) => colours[text] ?? colours.shut)).size,
  ).toBe(4)
})

test('a machine that moves is no change, and one that cannot be read is not called removed', () => {
  const old = project([found(before)])
  expect(compareProjects(old, project([found(before, 'b.ts')]))).toEqual([])
  expect(compareProjects(old, project([], [{ file: 'a.ts' }]))).toEqual([])
  expect(compareProjects(old, project([])).map(({ change }) => change)).toEqual(['removed'])
})
