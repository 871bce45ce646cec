import { expect, test } from '@playwright/test'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'
import { SHOP } from './shop.ts'
import { openPage } from './support.ts'

const timeline = (panel) => panel.getByRole('region', { name: 'Timeline' })
const entries = (panel) => timeline(panel).locator('[data-outcome]')
const button = (within, name) => within.getByRole('button', { name, exact: true })
const actor = (panel, id) => panel.locator(`[data-actor-id="${id}"]`)

const ROWS = `
  const row = createMachine({ id: 'row', initial: 'read', states: { read: { on: { EDIT: 'edit', BREAK: { actions() { throw new Error('It broke.') } } } }, edit: {} } })
  const table = createMachine({ id: 'table', on: { '*': { actions() {} } },
    context: ({ spawn }) => ({ rows: Array.from({ length: 500 }, (_, index) => spawn(row, { id: 'row-' + index })) }) })
  window.rows = createActor(table, { inspect: createVisualizer().inspect }).start().getSnapshot().context.rows`

test('a refusal deep in the system is found in the timeline, and a click shows that moment', async ({
  page,
}) => {
  const panel = await openPage(
    page,
    `${SHOP}; for (let x = 0; x < 2000; x++) actor.send({ type: 'MOVE', x })`,
  )
  const refused = timeline(panel).locator('[data-outcome="refused"]')
  await expect(refused).toHaveText(/\d\d:\d\d:\d\d\.\d{3}\s*RESERVE\s*cart → stock\s*refused/)
  await expect(refused).toBeInViewport()
  await expect(timeline(panel)).toContainText(/more: MOVE\s*Earlier events that are no longer kept: 1550/)

  await page.evaluate(`actor.send({ type: 'PAY' })`)
  await expect(actor(panel, 'charge')).toHaveAttribute('data-status', 'error')
  await expect(actor(panel, 'payment')).toContainText('crashed')
  await expect(timeline(panel).locator('[data-outcome="crashed"]')).toHaveCount(2)
  await expectAccessible(page, 'the timeline')

  await refused.getByRole('button').first().click()
  await expect(actor(panel, 'stock')).toHaveAttribute('aria-pressed', 'true')
  await expect(refused.locator('[aria-current]')).toBeVisible()
  await expect(panel.locator('[data-actor-id]').first()).toContainText('browsing')
  await expect(actor(panel, 'payment')).not.toHaveAttribute('data-status')
  await expect(panel.getByRole('progressbar')).toHaveCount(0)

  await button(panel, 'Back to now').click()
  await button(panel, 'Sequence diagram').click()
  await button(panel, 'Fill the window').click()
  await expect(panel.locator('[data-lane]')).toHaveText([
    'outside',
    'shop',
    'stock',
    'cart',
    'socket',
    'payment',
    'charge',
  ])
  await expect(refused.locator('[data-shape]')).toHaveAttribute('data-shape', 'left')
  await expectAccessible(page, 'the sequence diagram')
  await button(panel, 'Clear ended actors').click()
  await expect(panel.locator('[data-actor-id]')).toHaveCount(4)
})

test('the timeline is filtered, paused and cleared', async ({ page }) => {
  const panel = await openPage(page, SHOP)
  await expect(entries(panel)).toHaveCount(7)
  const filter = panel.getByLabel('Filter by event or actor')
  await filter.fill('add cart')
  await expect(entries(panel)).toHaveText([/ADD "tea"\s*shop → cart/])
  await filter.clear()
  await button(panel, 'Hide init').last().click()
  await expect(entries(panel)).toHaveText([/outside → shop/, /shop → cart/, /cart → stock/])
  await actor(panel, 'stock').click()
  await button(panel, 'Only the chosen actor').click()
  await expect(entries(panel)).toHaveText([/RESERVE/])

  await button(panel, 'Pause').click()
  await page.evaluate(`actor.system.get('stock').send({ type: 'LOADED' })`)
  await expect(actor(panel, 'stock')).toContainText('ready')
  await expect(entries(panel)).toHaveCount(1)
  await button(panel, 'Clear').click()
  await button(panel, 'Pause').click()
  await expect(entries(panel)).toHaveText([/LOADED/])
  await button(panel, 'Show what was cleared').click()
  await expect(entries(panel)).toHaveCount(2)
})

test('among 500 actors a crash is in sight, and a search finds one by its state or id', async ({ page }) => {
  const panel = await openPage(
    page,
    `${ROWS}; rows[400].send({ type: 'BREAK' }); rows[77].send({ type: 'EDIT' })`,
  )
  const group = panel.getByRole('button', { name: /row ×500/ })
  await expect(group).toContainText('1 crashed')
  await expect(actor(panel, 'row-400')).toBeInViewport()
  await group.click()
  await expect(panel.locator('[data-actor-id^="row"]')).toHaveCount(26)
  for (const [text, id] of [
    ['edit', 'row-77'],
    ['ROW-499', 'row-499'],
  ]) {
    await panel.getByRole('searchbox', { name: 'Search' }).fill(text)
    await expect(panel.locator('[data-actor-id^="row"]')).toHaveAttribute('data-actor-id', id)
  }
})

test('the tree keeps still while the pointer aims at it', async ({ page }) => {
  await page.clock.install({ time: 0 })
  const panel = await openPage(page, SHOP)
  await expect(actor(panel, 'cart')).toBeVisible()
  await page.clock.pauseAt(30_000)
  await actor(panel, 'cart').hover()
  await page.evaluate(`actor.send({ type: 'PAY' })`)
  await page.clock.runFor(300)
  await expect(panel.locator('[data-actor-id]').first()).toContainText('failed')
  await expect(actor(panel, 'payment')).toHaveCount(0)
  await page.clock.runFor(1000)
  await expect(actor(panel, 'payment')).toBeVisible()
})

for (const xstate of ['xstate-oldest', 'xstate'])
  test(`with ${xstate}, a delay shows its progress until it is over`, async ({ page }) => {
    await page.clock.install({ time: 0 })
    const panel = await openPage(page, `window.openShop = () => { ${SHOP} }`, { xstate })
    await page.clock.pauseAt(3_600_000)
    await page.evaluate('openShop()')
    await page.clock.runFor(1000)
    await actor(panel, 'cart').click()
    await page.clock.runFor(44_000)
    const delays = panel.getByRole('list', { name: 'Pending delays' })
    await expect(delays).toHaveText([/^after 60 s · 15 s left/, /^cart: after 60 s · 15 s left/])
    await expect(delays.first()).toBeInViewport()
    await expect(panel.getByRole('progressbar').first()).toHaveAttribute('aria-valuenow', '75')
    await page.clock.runFor(30_000)
    await expect(delays).toHaveCount(0)
  })

test('the dock has every part in sight, and is resized by dragging and by keys', async ({ page }) => {
  const panel = await openPage(page, SHOP)
  for (const name of ['Actors', 'Log', 'Events', 'Context'])
    await expect(panel.getByRole('group', { name, exact: true })).toBeInViewport({ ratio: 0.99 })
  await expect(timeline(panel)).toBeInViewport({ ratio: 0.99 })

  const edge = panel.getByRole('separator', { name: 'Size of the panel' })
  await edge.hover()
  await page.mouse.down()
  await page.mouse.move(720, 400)
  await page.mouse.up()
  await expect(panel).toHaveCSS('width', '720px')
  await expect(page.locator('html')).toHaveCSS('width', '720px')
  await edge.press('ArrowLeft')
  await page.reload()
  await expect(edge).toHaveAttribute('aria-valuenow', '54')
})
