import { readdirSync, readFileSync } from 'node:fs'
import { gzippedSize } from '#scripts/build/budget.ts'
import { expect, test, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

const panelOf = (page) => page.getByRole('region', { name: 'Statechart' })
const lit = (page) =>
  panelOf(page)
    .locator('[aria-current="true"]')
    .evaluateAll((all) => all.map((state) => state.dataset.stateId))
const isLit = (page, ...paths) => expect.poll(() => lit(page)).toEqual(paths)

async function openChart(app) {
  await app.choose('Statechart')
  await panelOf(app.page).locator('[data-state-id]').first().waitFor()
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, a game moves through the chart beside the board', async ({ app, page, host }) => {
    await app.open()
    await app.isCached()
    await host.stop()
    await openChart(app)
    await isLit(page, 'playing', 'playing.xTurn')
    await app.play(1)
    await isLit(page, 'playing', 'playing.oTurn')
    await expect(page.locator('.arrow .taken').last()).toContainText('PLAY [isLegal]')
    await app.play(...X_WINS.slice(1))
    await isLit(page, 'won')
    const [board, panel] = await Promise.all([
      page.locator('.board').boundingBox(),
      panelOf(page).boundingBox(),
    ])
    expect(board.x + board.width).toBeLessThanOrEqual(panel.x)
    await app.hasPlayed(1)
  })
})

test('an earlier moment can be looked at without changing the game', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await app.play(5, 1)
  await page.getByRole('list', { name: 'Log' }).getByRole('button').nth(1).click()
  await isLit(page, 'playing', 'playing.oTurn')
  await expect(page.getByRole('group', { name: 'Context' })).toContainText('moves: [4]')
  await app.isIn('playing.xTurn')
  await app.button('Back to now').click()
  await expect(page.getByRole('group', { name: 'Context' })).toContainText('moves: [4, 0]')
})

test('a game with a move from the panel does not count, even after a reload', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await app.button('PLAY 1').click()
  await expect(app.button('PLAY 1')).toBeHidden()
  await app.reload()
  await expect(panelOf(page)).toBeVisible()
  await app.play(...X_WINS.slice(1))
  await app.isIn('won')
  await app.hasPlayed(0)
  await app.button('NEW_GAME').click()
  await app.play(...X_WINS)
  await app.hasPlayed(1)
})

test('the diagram pans, zooms, fits and downloads', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  const box = () => page.locator('[data-state-id="splash"]').boundingBox()
  const fitted = await box()
  await page.mouse.move(800, 400)
  await page.mouse.down()
  await page.mouse.move(850, 400)
  await page.mouse.up()
  expect((await box()).x).toBeCloseTo(fitted.x + 50, 0)
  await app.button('Zoom in').click()
  expect((await box()).width).toBeGreaterThan(fitted.width * 1.2)
  await app.button('Fit').click()
  expect(await box()).toEqual(fitted)

  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download as SVG').click()])
  expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync('docs/statechart.svg', 'utf8'))
})

test('each chart is legible and accessible in both forms', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await app.play(5)
  for (const [chart, state] of [
    ['Game', 'playing.oTurn'],
    ['Seat O', 'waiting'],
    ['Coach', 'idle'],
    ['App', 'panel.shown'],
  ]) {
    for (const form of ['List', 'Diagram']) {
      await page.getByRole('radio', { name: chart }).check()
      await page.getByRole('radio', { name: form }).check()
      await expect.poll(() => lit(page)).toContain(state)
      await expectAccessible(page, `${chart} ${form}`)
    }
    const texts = await page
      .locator('.sheet text')
      .evaluateAll((all) =>
        all.map((text) => ({ ...text.getBoundingClientRect().toJSON(), text: text.textContent })),
      )
    const collide = (a, b) =>
      a !== b &&
      Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 4
    expect(texts.filter((a) => texts.some((b) => collide(a, b)))).toEqual([])
    expect(Math.min(...texts.map(({ height }) => height))).toBeGreaterThan(12)
  }
})

test('on a phone the panel is a list below the board', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await app.open()
  await openChart(app)
  await expect(page.getByRole('radio', { name: 'List' })).toBeChecked()
  await app.play(5)
  await expect(page.locator('[data-state-id="playing.oTurn"]')).toBeInViewport()
  await expect(page.locator('.board')).toBeInViewport({ ratio: 1 })
  await app.button('Close the panel').click()
  await expect(app.button('Statechart')).toBeFocused()
})

test('the panel is at most 15 kB gzipped, and is not fetched until it is opened', async ({ app, page }) => {
  const files = readdirSync('dist/assets').filter((file) => /^ChartPanel-.*\.(js|css)$/.test(file))
  const fetched = []
  page.on('request', (request) => files.some((file) => request.url().endsWith(file)) && fetched.push(request))
  await app.open()
  await app.play(...X_WINS)
  expect(fetched).toHaveLength(0)
  await openChart(app)
  expect(fetched.length).toBeGreaterThan(1)
  expect(gzippedSize('dist/assets', files)).toBeLessThanOrEqual(15_000)
})
