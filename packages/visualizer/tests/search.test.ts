import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { readChart } from '../src/chart/model.ts'
import { searchStates } from '../src/spotlight/search.ts'

const chart = readChart(
  createMachine({
    id: 'shop',
    initial: 'cart',
    states: {
      cart: { on: { PAY: 'paying' } },
      paying: { initial: 'card', states: { card: { tags: 'busy' }, pay: {} } },
      refund: { initial: 'card', states: { card: {} } },
    },
  }),
)

test.each([
  ['PAY', ['paying.pay', 'paying', 'cart']],
  ['refund.ca', ['refund.card']],
  ['card paying', ['paying.card']],
  ['busy', ['paying.card']],
  ['(', []],
  [' ', []],
])('a search for "%s" finds states by name, path, tag and event, the best first', (text, paths) => {
  expect(searchStates(chart, text)).toEqual(paths)
})
