import { expect, test } from 'vitest'
import { and, assign, createMachine, fromPromise, not, or, raise, sendTo, setup, stateIn } from 'xstate'
import { readChart } from '../src/chart/model.ts'
import { printProperty, printValue } from '../src/source/print.ts'
import { runtimeSources } from '../src/source/runtime.ts'
import { summariseParts } from '../src/source/summary.ts'

// Functions are made from text here, because the test runner reformats the ones that it compiles.
const evaluate = (code) => new Function(`return ${code}`)()

const machine = setup({
  guards: { isReady: evaluate('({ context }) => context.ready') },
  actions: { reset: assign({ count: 0 }) },
}).createMachine({
  id: 'job',
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing happens.',
      entry: ['reset', 'unwritten', evaluate('() => 1')],
      after: { 500: 'busy' },
      on: { GO: [{ guard: 'isReady', target: 'busy' }, { guard: evaluate('() => false') }], '*': undefined },
    },
    busy: { invoke: { src: fromPromise(evaluate('async () => 2')), onDone: 'nested', onError: 'idle' } },
    nested: {
      initial: 'last',
      states: { last: { type: 'final' }, before: { type: 'history' } },
      always: { guard: not('isReady'), target: 'idle' },
      onDone: 'idle',
    },
  },
})
const findSource = runtimeSources(machine)

test.each([machine, createMachine({})])('every part of $id has a source', (each) => {
  const parts = summariseParts(readChart(each))
  expect(parts.length).toBeGreaterThan(0)
  expect(parts.filter((part) => !runtimeSources(each)(part))).toEqual([])
})

test.each([
  ['state', 'nested.last', `last: { type: 'final' }`],
  ['transition', 'idle#0', `{ guard: 'isReady', target: 'busy' }`],
  ['transition', 'idle#3', `500: 'busy'`],
  ['transition', 'busy#1', `onError: 'idle'`],
  ['transition', 'nested#1', `onDone: 'idle'`],
  ['guard', 'idle#0/guard', 'isReady: ({ context }) => context.ready'],
  ['guard', 'idle#1/guard', 'guard: () => false'],
  ['guard', 'nested#0/guard', `guard: not('isReady')`],
  ['action', 'idle#entry/0', 'reset: assign({ count: 0 })'],
  ['action', 'idle#entry/1', `'unwritten'`],
  ['action', 'idle#entry/2', '() => 1'],
  ['actor', 'busy#invoke/0', 'src: async () => 2'],
])('the %s %s reads %s', (kind, id, code) => {
  expect(findSource({ kind, id })).toEqual({ code })
})

test('a state comes with its description, and an unknown part has no source', () => {
  expect(findSource({ kind: 'state', id: 'idle' }).description).toBe('Nothing happens.')
  expect(findSource({ kind: 'state', id: 'gone' })).toBeUndefined()
})

test.each([
  [and(['a', or(['b', not(stateIn('c'))])]), `and(['a', or(['b', not(stateIn('c'))])])`],
  [raise({ type: 'GO' }, { delay: 5 }), `raise({ type: 'GO' }, { delay: 5 })`],
  [sendTo('child', { type: "it's" }), `sendTo('child', { type: "it's" })`],
  [{ 'a.b': new Map(), c: null }, `{ 'a.b': new Map(/* … */), c: null }`],
])('built-in guards, actions and values are printed as calls: %#', (value, code) => {
  expect(printValue(value)).toBe(code)
})

test('a method keeps its own name and loses its file’s indentation', () => {
  const { run } = evaluate('{\n    run() {\n      return 1\n    } }')
  expect(printProperty('run', run)).toBe('run() {\n  return 1\n}')
})

test('a value that holds itself is printed once', () => {
  const context = {}
  context.self = context
  expect(printValue(context)).toBe('{ self: /* circular */ }')
})
