import { readFileSync } from 'node:fs'
import { createMachine } from 'xstate'
import { expect, test, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

const panelOf = (page) => page.getByRole('region', { name: 'Statechart' })
const group = (page, name) => panelOf(page).getByRole('group', { name, exact: true })
const actor = (page, name) => group(page, 'Actors').getByRole('button', { name })
const entries = (page) => page.getByRole('list', { name: 'Log' }).locator('> li')
const lit = (page) =>
  panelOf(page)
    .locator('[aria-current="true"]')
    .evaluateAll((all) => all.map((state) => state.dataset.stateId))
const isLit = (page, ...paths) => expect.poll(() => lit(page)).toEqual(paths)

/** A person can click a square that is marked as disabled, but Playwright would wait for it. */
const insist = (app, name) => app.square(name).click({ force: true })

async function openChart(app) {
  await app.choose('Statechart')
  await panelOf(app.page).locator('[data-state-id]').first().waitFor()
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, a game moves through the chart, and a guard shows its source', async ({
    app,
    page,
    host,
  }) => {
    await app.open()
    await app.isCached()
    await host.stop()
    await openChart(app)
    await isLit(page, 'playing', 'playing.xTurn')
    await app.play(1)
    await isLit(page, 'playing', 'playing.oTurn')
    await expect(page.locator('[data-from="playing.xTurn"][data-to="playing.oTurn"]')).toContainText('PLAY')

    await app.button('isLegal: true').click()
    const lines = readFileSync('machines/tic-tac-toe/setup.ts', 'utf8').split('\n')
    const line = lines.findIndex((text) => text.trim().startsWith('isLegal:')) + 1
    await expect(group(page, 'Source')).toContainText(`machines/tic-tac-toe/setup.ts:${line}`)
    await expect(group(page, 'Source')).toContainText(lines[line].trim().replace(/,$/, ''))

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

test('the walk-through leads to a refused click, which the log explains', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await app.button('Next').click()
  await app.play(5)
  await expect(entries(page).first()).toContainText(
    /square: 5.*isLegal: true.*placeMark.*moves: \[\] → \[5\]/s,
  )
  await expect(group(page, 'Walk-through')).toContainText('3 of 4')
  await insist(app, 5)
  await expect(entries(page).first()).toContainText(
    /refused.*The guard isLegal is false. Square 5 already holds X\./s,
  )
  await expect(app.button('PLAY 5')).toHaveAttribute('data-dimmed')
  await expect(group(page, 'Events')).toContainText(/REDO: The guard canRedo is false/)
  await app.button('Done').click()
  await app.play(1, 4, 2, 6)
  await insist(app, 9)
  await expect(entries(page).first()).toContainText('No active state takes it.')
  await app.reload()
  await expect(entries(page).first()).toBeVisible()
  await expect(group(page, 'Walk-through')).toBeHidden()
})

test('an event can be typed, and a bad one is refused with its cause', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  const box = page.getByRole('textbox', { name: 'Event as JSON' })
  for (const [text, cause] of [
    ['{PLAY', 'not valid JSON'],
    ['{"type":"PLAY"}', 'square'],
    ['{"type":"CONFIGURE","settings":{"board":7}}', 'board'],
  ]) {
    await box.fill(text)
    await box.press('Enter')
    await expect(app.alert).toContainText(cause)
  }
  await box.fill('{"type":"PLAY","square":5}')
  await box.press('Enter')
  await app.hasMarks('....X....')
  await expect(app.alert).toBeHidden()
})

test('the tree follows the actors, and the app’s log survives a change of game', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await expect(actor(page, 'Seat O')).toBeVisible()
  await page.evaluate(() => (location.hash = '#/hangman'))
  await expect(actor(page, 'Hangman')).toHaveAttribute('aria-pressed', 'true')
  await expect(actor(page, 'Seat O')).toBeHidden()
  await actor(page, /^Ended/).click()
  await expect(actor(page, 'Seat O')).toHaveAttribute('data-status', 'stopped')
  await actor(page, 'App').click()
  await expect(entries(page).filter({ hasText: 'TOGGLE_CHART' })).toHaveCount(1)
})

test('a game with a move from the panel does not count, even after a reload', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  await app.button('PLAY 1').click()
  await expect(app.button('PLAY 1')).toHaveAttribute('data-dimmed')
  await app.reload()
  await expect(panelOf(page)).toBeVisible()
  await app.play(...X_WINS.slice(1))
  await app.isIn('won')
  await app.hasPlayed(0)
  await app.button('NEW_GAME').click()
  await app.play(...X_WINS)
  await app.hasPlayed(1)
})

test('the diagram pans, zooms, fits and is exported', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  const box = () => page.locator('[data-state-id="splash"]').boundingBox()
  await app.button('Fit').click()
  const fitted = await box()
  await page.mouse.move(fitted.x - 60, fitted.y)
  await page.mouse.down()
  await page.mouse.move(fitted.x - 10, fitted.y, { steps: 2 })
  await page.mouse.up()
  expect((await box()).x).toBeCloseTo(fitted.x + 50, 0)
  await app.button('Zoom in').click()
  expect((await box()).width).toBeGreaterThan(fitted.width * 1.2)
  await app.button('Fit').click()
  expect(await box()).toEqual(fitted)

  async function download(format) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      app.button(`Download as ${format}`).click(),
    ])
    return readFileSync(await file.path(), 'utf8')
  }
  expect(await download('SVG')).toMatch(/data-from="playing.xTurn" data-to="playing.oTurn"/)
  expect(await download('Mermaid')).toMatch(/stateDiagram-v2.*xTurn.*PLAY/s)
  expect(createMachine(JSON.parse(await download('XState JSON'))).events).toContain('PLAY')
})

for (const [width, height] of [
  [1366, 650],
  [390, 844],
])
  test(`at ${width}x${height} each chart is legible and accessible`, async ({ app, page }) => {
    await page.setViewportSize({ width, height })
    await app.open()
    await openChart(app)
    await app.play(5)
    await expect(page.locator('[data-state-id="playing.oTurn"]')).toBeInViewport()
    await expect(page.locator('.board')).toBeInViewport({ ratio: 1 })
    for (const [title, state] of [
      ['Seat O', 'waiting'],
      ['App', 'panel'],
      ['Tic-tac-toe', 'playing.oTurn'],
    ]) {
      await actor(page, title).click()
      await expect.poll(() => lit(page)).toContain(state)
      const sizes = await panelOf(page)
        .locator('svg text')
        .evaluateAll((all) =>
          all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
        )
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11.99)
    }
    await expectAccessible(page, 'the diagram')
    await app.button('List').click()
    await isLit(page, 'playing', 'playing.oTurn')
    await expectAccessible(page, 'the list')
    await app.button('Close the panel').click()
    await expect(app.button('Statechart')).toBeFocused()
  })

test('the panel is not fetched until it is opened', async ({ app, page }) => {
  const fetched = []
  page.on('request', (request) => /\/panel-/.test(request.url()) && fetched.push(request))
  await app.open()
  await app.play(...X_WINS)
  expect(fetched).toHaveLength(0)
  await openChart(app)
  expect(fetched.length).toBeGreaterThan(0)
})

for (const [game, viewport, paths] of [
  ['', { width: 1366, height: 650 }, ['splash', 'goodbye']],
  ['rulebound', { width: 1440, height: 900 }, ['level.playing.unaided', 'level.won']],
]) {
  test(`#/${game} opens with ${paths.join(' and ')} in view beside the walk-through`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport)
    await app.open(`#/${game}`)
    await openChart(app)
    await expect(group(page, 'Walk-through')).toBeVisible()
    for (const path of paths)
      await expect(page.locator(`[data-state-id="${path}"]`)).toBeInViewport({ ratio: 1 })
  })
}

test('on a phone, closing a state’s source returns to the diagram', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await app.open()
  await openChart(app)
  const state = page.locator('[data-state-id="playing.xTurn"]')
  const before = await state.boundingBox()
  await state.click()
  await expect(group(page, 'Source')).toBeInViewport()
  await expect.poll(() => state.boundingBox()).not.toEqual(before)
  await group(page, 'Source')
    .getByRole('button', { name: /^Close/ })
    .click()
  await expect.poll(() => state.boundingBox()).toEqual(before)
})

for (const place of ['beside the game', 'at #/statechart'])
  test(`at 1440x900 the charts of the app and of Choices open whole ${place}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1440, height: 900 })
    await app.open('#/choices')
    if (place === 'beside the game') await openChart(app)
    else await page.goto(`${app.url}#/statechart`)

    for (const [title, state, activeChild] of [
      ['Choices', 'inside', 'menu'],
      ['App', 'game', 'running'],
    ]) {
      await actor(page, title).first().click()
      await expect.poll(() => lit(page)).toContain(state)
      const chart = panelOf(page).locator('[data-part="chart"]')
      await expect(chart.locator('svg > g')).toBeInViewport({ ratio: 1 })
      // Folded or not, the chart says where the machine is.
      await expect(chart.locator('[aria-current] text', { hasText: activeChild }).first()).toBeVisible()
      const sizes = await chart
        .locator('svg text')
        .evaluateAll((all) =>
          all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
        )
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11.99)
    }
  })

test('with stored layouts, focusing on a state dims the rest of the chart', async ({ app, page }) => {
  await app.open()
  await openChart(app)
  const state = (path) => panelOf(page).locator(`[data-state-id="${path}"]`)
  await panelOf(page).getByRole('searchbox', { name: 'Search' }).fill('splash')
  await panelOf(page).getByRole('button', { name: 'Focus on splash' }).click()
  await expect(state('won')).toHaveCSS('opacity', '0.2')
  await expect(state('playing')).toHaveCSS('opacity', '1')
  await panelOf(page).getByRole('button', { name: 'Show the whole chart' }).click()
  await expect(state('won')).toHaveCSS('opacity', '1')
})
