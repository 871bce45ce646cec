import { minifySync } from 'vite'
import { describe, expect, test } from 'vitest'
import * as xstate from 'xstate'
import { describeTransition, listDetails, listStates, readChart } from '../src/chart/model.ts'
import { actionName, guardName } from '../src/chart/names.ts'
import { toXStateJson } from '../src/export/json.ts'
import { markPlaces } from '../src/sources/mark.ts'
import { VERSIONS } from './support.ts'

/** Makes a value from text, which the test runner's compiler then leaves alone. */
const evaluate = (code, library = xstate) => new Function('xstate', `with (xstate) return ${code}`)(library)

const labelsOf = (machine) =>
  listStates(readChart(machine)).flatMap((state) => [
    ...listDetails(state).map(({ keyword, name }) => keyword + name),
    ...state.transitions.map(describeTransition),
  ])

describe.each(VERSIONS)('on the %s XState', (_, library) => {
  test.each([
    [`assign({ count: 0, name: () => '' })`, /^assign count, name #\d{4}$/],
    [`assign({ count: 0 })`, 'assign count = 0'],
    [`assign({ n: ({ context }) => context.n + 1 })`, 'assign n = context.n + 1'],
    [`raise({ type: 'RETRY', times: 2 })`, /^raise RETRY #\d{4}$/],
    [`assign(({ context }) => ({ count: f(context, 1), 'a b': [1, 2] }))`, /^assign count, a b #\d{4}$/],
    [`assign(({ event }) => event.fields)`, /^assign #\d{4}$/],
    [`raise({ type: 'RETRY' })`, 'raise RETRY'],
    [
      `raise(({ event }) => ({ ...event, type: "RETRY" }), { delay: 500 })`,
      /^raise RETRY after 0.5 s #\d{4}$/,
    ],
    [`raise(({ event }) => ({ type: 'RETRY', ...event }))`, /^raise #\d{4}$/],
    [`sendTo('cart', { type: 'CLEAR' })`, 'sendTo cart CLEAR'],
    [`sendTo(({ context }) => context.cart, { type: 'CLEAR' })`, 'sendTo context.cart CLEAR'],
    [`sendParent({ type: 'DONE' })`, 'sendParent DONE'],
    [`forwardTo('cart')`, 'forwardTo cart'],
    [`spawnChild('timer', { id: 'egg' })`, 'spawnChild timer as egg'],
    [`stopChild('egg')`, 'stopChild egg'],
    [`enqueueActions(() => {})`, /^enqueueActions #\d{4}$/],
    [`{ type: 'track', params: { page: 'home', at: 1 } }`, `track({ at: 1, page: 'home' })`],
    [`{ type: 'track', params: () => 1 }`, 'track'],
    [`() => (0, _analytics.track)("a")`, `track('a')`],
    [`() => { one(); two() }`, /^inline action #\d{4}$/],
  ])('the action %s is labelled %s', (code, label) => {
    const name = actionName(evaluate(code, library))
    if (typeof label === 'string') expect(name).toBe(label)
    else expect(name).toMatch(label)
  })
})

test.each([
  ['({ context }) => context.n > 9', /^context\.n > 9$/],
  ['function ({ event }) {\n  // Why.\n  return event.ok;\n}', /^event\.ok$/],
  [
    '({ context }) =>\n  context.items\n    .some((i) => i.done)',
    /^context\.items\.some\(\(i\) => i\.done\)$/,
  ],
  ['({ context }) => context.n > __vite_ssr_import_0__.MAX', /^context\.n > MAX$/],
  ['({ event }) => !((event ).a ).b && f((event.c ))', /^!event\.a\.b && f\(event\.c\)$/],
  ['({ event }) => (event.a + 1).b && f?.(event)', /^\(event\.a \+ 1\)\.b && f\?\.\(event\)$/],
  [`({ event }) => /(ab)/.test(event['(c)'])`, /^\/\(ab\)\/\.test\(event\['\(c\)'\]\)$/],
  ['({ event: _event }) => _event.ok', /^_event\.ok$/],
  ['({ event }) => { event.ok }', /^inline guard #\d{4}$/],
  ['function isReady() {}', /^isReady$/],
  ['function isReady$1() {}', /^isReady$/],
  ['function e({context:t}){return t.n>9}', /^inline guard #\d{4}$/],
  [
    '({ context }) => context.aVeryLongName > context.anotherVeryLongName',
    /^context\.aVeryLongName > .*… #\d{4}$/,
  ],
])('the guard %s is labelled %s', (code, label) => expect(guardName(evaluate(code))).toMatch(label))

test('the marks that tell where code is written do not show in its label', () => {
  const source = `const result = xstate.raise(() => ({ type: 'GO', target: 1 }))`
  const { code } = markPlaces('app.js', source)
  expect(code).toContain('"literal"')
  expect(actionName(new Function('xstate', `${code}\nreturn result`)(xstate))).toBe(
    actionName(evaluate(source.replace('const result = ', ''))),
  )
})

test('labels give the order of branches, the actor that is done, and what a state says of itself', () => {
  const machine = xstate.createMachine({
    initial: { target: 'a', actions: 'greet' },
    states: {
      a: {
        tags: ['busy', 'slow'],
        invoke: [
          { src: 'prices', onDone: 'b', onError: 'b' },
          { src: 'load', id: 'stock', onDone: 'b' },
        ],
        always: [{ guard: 'isOne', target: 'b' }, { actions: 'wait' }],
        on: {
          GO: [{ guard: 'isOne', target: 'b' }, { guard: 'isTwo', target: 'a', reenter: true }, 'b'],
          STOP: undefined,
          done: 'b',
        },
      },
      b: {},
      last: { type: 'history', target: 'b' },
    },
  })
  expect(labelsOf(machine)).toEqual([
    ...['initial / greet', 'tags: busy, slow', 'invoke / prices', 'invoke / load as stock'],
    ...['always [isOne]', 'always [else] / wait', '1. GO [isOne]', '2. GO (reenter) [isTwo]', '3. GO [else]'],
    ...['STOP (forbidden)', "'done'", 'done: prices', 'error: prices', 'done: stock', 'default: b'],
  ])
})

test("a minifier's names never show, and minified guards still differ", () => {
  const { code } = minifySync(
    'app.js',
    `globalThis.made = (({ assign, createMachine, fromPromise }) => {
      function isLarge({ context }) { return context.n > 9 }
      async function load() {}
      const count = Object.defineProperty(assign({ n: 1 }), 'name', { value: 'assign2' })
      return createMachine({
        invoke: [{ src: fromPromise(load) }, { src: fromPromise(load) }],
        on: { GO: [{ guard: isLarge, actions: count }, { guard: ({ context }) => context.n > 1 }], STOP: { guard: isLarge } },
      })
    })`,
  )
  const machine = new Function('globalThis', `${code}; return globalThis.made`)({})(xstate)
  const labels = labelsOf(machine)
  expect(labels.map((label) => label.replace(/#\d{4}/, '#'))).toEqual([
    ...['invoke / inline promise 1', 'invoke / inline promise 2'],
    ...['1. GO [inline guard #] / assign n = 1', '2. GO [inline guard #]', 'STOP [inline guard #]'],
  ])
  expect(new Set(labels.join().match(/#\d{4}/g)).size).toBe(2)
  expect(toXStateJson(machine)).not.toContain('assign2')
})
