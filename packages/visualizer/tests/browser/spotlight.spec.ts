import { expect, test } from '@playwright/test'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'
import { openPage } from './support.ts'

const running = (config) =>
  `createActor(createMachine(${config}), { inspect: createVisualizer().inspect }).start()`

/** Ten rooms of ten steps, which is too many to open unfolded. */
const HOUSE = running(`{
  initial: 'room0',
  states: Object.fromEntries(Array.from({ length: 10 }, (_, room) => ['room' + room, {
    initial: 'step0',
    on: { LEAVE: 'room' + ((room + 1) % 10) },
    states: Object.fromEntries(Array.from({ length: 10 }, (_, step) =>
      ['step' + step, { tags: step === 5 && room > 7 ? 'secret' : [], on: { NEXT: 'step' + ((step + 1) % 10) } }])),
  }])),
}`)

const state = (panel, path) => panel.locator(`[data-state-id="${path}"]`)

test('a search unfolds each match and pans to it, and a state can be seen with its neighbours', async ({
  page,
}) => {
  const panel = await openPage(page, HOUSE)
  const search = panel.getByRole('searchbox', { name: 'Search' })
  await expect(state(panel, 'room8')).toBeAttached()
  await expect(state(panel, 'room8.step5')).toHaveCount(0)
  await search.fill('secret')
  await expect(panel).toContainText('State 1 of 2: room8.step5')
  await expect(state(panel, 'room8.step5')).toBeInViewport({ ratio: 0.99 })
  await search.press('Enter')
  await expect(state(panel, 'room9.step5')).toBeInViewport({ ratio: 0.99 })
  await expect(panel.locator('[data-match]')).toHaveCount(2)
  await search.press('Shift+Enter')

  await panel.getByRole('button', { name: 'Focus on room8.step5' }).click()
  await expect(panel.locator('[data-state-id^="room8."]')).toHaveText([/step4/, /step5/, /step6/])
  await expect(state(panel, 'room3')).toHaveCount(0)
  await expectAccessible(page)
  await panel.getByRole('button', { name: 'Show the whole chart' }).click()
  await expect(state(panel, 'room3')).toBeAttached()
  await expect(state(panel, 'room8.step5')).toBeInViewport({ ratio: 0.99 })
  await expect(panel.getByRole('button', { name: /^Findings/ })).toHaveCount(0)
})

test('findings are marked on their states and arrows, and their count opens the list', async ({ page }) => {
  const panel = await openPage(
    page,
    running(
      `{ initial: 'a', states: { a: { on: { GO: ['b', { guard: 'isLate', target: 'a' }] } }, b: {}, lost: {} } }`,
    ),
  )
  await expect(panel.locator('svg [data-finding]')).toHaveCount(2)
  await panel.getByRole('button', { name: 'Findings: 2' }).click()
  await panel.getByRole('button', { name: /unreachable-state.*"lost"/ }).click()
  await expect(panel.getByRole('group', { name: 'Source', exact: true })).toContainText('lost')
  await expectAccessible(page)
  await panel.getByRole('button', { name: 'List' }).click()
  await expect(state(panel, 'lost')).toContainText('is never entered')
})
