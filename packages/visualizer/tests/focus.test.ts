import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { focusChart, refuseIfTooLarge } from '../src/chart/focus.ts'
import { listStates, listTransitions, readChart } from '../src/chart/model.ts'

const chart = readChart(
  createMachine({
    id: 'shop',
    initial: 'browsing',
    states: {
      browsing: { on: { BUY: 'paying.card', HELP: 'help' } },
      paying: {
        initial: 'card',
        on: { CANCEL: 'browsing' },
        states: {
          card: { on: { SEND: 'waiting', TYPE: {} } },
          waiting: { on: { PAID: '#shop.shipping' } },
        },
      },
      shipping: { initial: 'waiting', states: { waiting: { on: { SENT: 'sent' } }, sent: {} } },
      help: {},
    },
  }),
)

const statesOf = (focus) =>
  listStates(focusChart(chart, focus)).map(({ path, omitted }) => (omitted ? `${path}+${omitted}` : path))
const arrowsOf = (focus) =>
  listTransitions(focusChart(chart, focus)).map(({ id, source, targets }) => `${id}: ${source} > ${targets}`)

test('with no focus the chart stays as it is', () => {
  expect(focusChart(chart, {})).toBe(chart)
})

test('a state that leads to a parent is a neighbour of its initial state, and of no other', () => {
  expect(statesOf({ state: 'shipping.waiting' })).toContain('paying.waiting')
  expect(statesOf({ state: 'shipping.sent' })).not.toContain('paying.waiting')
})

test('a state is shown with its insides and its neighbours, and the rest is counted', () => {
  expect(statesOf({ state: 'paying' })).toEqual([
    '+1',
    'browsing',
    'paying',
    'paying.card',
    'paying.waiting',
    'shipping+2',
  ])
})

test('the transitions of the states around it are among its ways out', () => {
  expect(arrowsOf({ state: 'paying.waiting' })).toEqual([
    'paying#0: paying > browsing',
    'paying.card#0: paying.card > paying.waiting',
    'paying.waiting#0: paying.waiting > shipping',
  ])
})

test('levels below the depth are folded, and their arrows keep their ids', () => {
  expect(statesOf({ depth: 1 })).toEqual(['', 'browsing', 'paying+2', 'shipping+2', 'help'])
  expect(arrowsOf({ depth: 1 })).toEqual([
    'browsing#0: browsing > paying',
    'browsing#1: browsing > help',
    'paying#0: paying > browsing',
    'paying.waiting#0: paying > shipping',
  ])
  expect(focusChart(chart, { depth: 1 }).children[1].initial).toBeUndefined()
})

test('the depth counts from the state, which a unique key can name', () => {
  expect(statesOf({ state: 'paying', depth: 0 })).toContain('paying+2')
  expect(statesOf({ state: 'card' })).toEqual(statesOf({ state: 'paying.card' }))
})

test.each([
  [{ state: 'waiting' }, 'give a path: "paying.waiting", "shipping.waiting"'],
  [{ state: 'Payng' }, 'shop has no state "Payng"; the nearest names are "paying"'],
  [{ state: 'zzzzzz' }, 'its top states are "browsing", "paying"'],
  [{ depth: 1.5 }, 'the depth must be a whole number'],
])('%o is refused', (focus, message) => {
  expect(() => focusChart(chart, focus)).toThrow(message)
})

test('a chart past the limit is refused, with a way forward', () => {
  const withStates = (length) => ({ ...chart, children: Array(length).fill(chart.children[3]) })
  expect(() => refuseIfTooLarge(withStates(5000))).not.toThrow()
  expect(() => refuseIfTooLarge(withStates(5001))).toThrow(/5,001 states.*5,000.*--depth or --state/)
})
