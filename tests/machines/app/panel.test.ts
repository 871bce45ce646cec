import { expect, test } from 'vitest'
import { startApp } from './start.ts'

const toChart = { destination: { game: 'one', isChart: true } }
const toGame = { destination: { game: 'one' } }

test.each([
  ['hidden', [], 'NAVIGATE'],
  ['shown', ['TOGGLE_CHART'], 'NAVIGATE'],
  ['shown', [], 'TOGGLE_FULL'],
  ['hidden', ['TOGGLE_CHART'], 'TOGGLE_CHART'],
])('the panel is %s after %j, the full window and %s', async (state, before, leaving) => {
  const { send, isIn, games } = await startApp()
  for (const type of before) await send(type)
  await send('NAVIGATE', toChart)
  expect(isIn({ panel: 'full' })).toBe(true)
  await send(leaving, toGame)
  expect(isIn({ panel: state })).toBe(true)
  expect(games).toHaveLength(1)
})

test('a first visit to the full window skips the splash, and stays there once its link is used', async () => {
  const { isIn, heard } = await startApp({ game: 'one', isChart: true, link: 'good' })
  expect(heard()).toEqual(['SKIP', 'LINK'])
  expect(isIn({ panel: 'full' })).toBe(true)
})

test.each([
  ['LEAVE_PAST', {}],
  ['TOGGLE_CHART', {}],
  ['OPEN_DIALOG', { dialog: 'setup' }],
  ['NAVIGATE', { destination: { game: 'two' } }],
  ['NAVIGATE', { destination: { game: 'one', link: 'good' } }],
])('the past pauses and hushes the game until %s %j', async (type, payload) => {
  const { send, isIn, heard, commands } = await startApp()
  const hushes = () => commands.flatMap(({ isHushed }) => isHushed ?? [])
  await send('TOGGLE_CHART')
  await send('VISIT_PAST')
  await send('NAVIGATE', toChart)
  await send('NAVIGATE', toGame)
  expect([isIn({ time: 'past' }), heard(), hushes()]).toEqual([true, ['PAUSE'], [true]])
  await send(type, payload)
  expect([isIn({ time: 'present' }), hushes()]).toEqual([true, [true, false]])
})
