import { expect, test, X_WINS } from './support/app.ts'

const APP_ROWS = ['More games', 'Statechart', 'Settings', 'About']

/** The names of the menu's rows, group by group. */
async function readMenu({ page }) {
  await page.keyboard.press('Shift+F10')
  await page.getByRole('menu').waitFor()
  const groups = await page
    .getByRole('menu')
    .getByRole('group')
    .evaluateAll((all) => all.map((group) => [...group.children].map((row) => row.textContent.trim())))
  await page.keyboard.press('Escape')
  return groups
}

test('tic-tac-toe has the same rows on every screen, and the smallest windows show them all', async ({
  app,
  page,
}) => {
  const rows = [
    ['New game', 'End play', 'Players and board', 'Invite a friend'],
    ['Daily puzzle', 'Learn'],
    ['Past games', 'Statistics'],
    APP_ROWS,
  ]
  await app.open()
  await app.play(...X_WINS)
  for (const [route, state] of [
    ['#/', 'won'],
    ['#/?review', 'screens.review'],
    ['#/?past', 'screens.pastGames'],
    ['#/?daily', 'screens.daily.open'],
  ]) {
    await app.open(route)
    await app.isIn(state)
    expect(await readMenu(app), route).toEqual(rows)
  }
  await app.button('Menu').click()
  for (const [width, height] of [
    [640, 360],
    [320, 480],
    [360, 610],
  ]) {
    await page.setViewportSize({ width, height })
    for (const row of await page.getByRole('menuitem').all()) await expect(row).toBeInViewport({ ratio: 1 })
  }
})

test('no game’s menu has more than twelve rows, and each leads to the other games', async ({ app, page }) => {
  await app.open()
  await app.choose('More games')
  await app.dialog.getByRole('link').first().waitFor()
  const routes = await app.dialog.getByRole('link').evaluateAll((links) => links.map((link) => link.hash))
  expect(routes).toContain('#/typing')
  for (const route of [...routes, '#/statechart']) {
    await page.goto('about:blank')
    await app.open(route)
    const groups = await readMenu(app)
    expect(groups.flat().length, route).toBeLessThanOrEqual(12)
    expect(groups.at(-1), route).toEqual(APP_ROWS)
  }
})

test('the theme and the mute are remembered, and Auto follows the system', async ({ app, page }) => {
  await app.open()
  const ink = () => page.locator('body').evaluate((body) => getComputedStyle(body).color)
  const light = await ink()
  await app.chooseTheme('Dark')
  await app.toggleSound()
  await app.reload()
  await app.hasSound(false)
  const dark = await ink()
  expect(dark).not.toBe(light)

  await app.chooseTheme('Auto')
  expect(await ink()).toBe(light)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(ink).toBe(dark)
})

test('Install app shows the browser’s prompt, or else the steps, until the app is installed', async ({
  app,
  page,
}) => {
  await app.open()
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true)
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await app.choose('Settings', 'Install app')
  expect(await page.evaluate(() => window.prompted)).toBe(true)

  // A browser lets each offer be used only once.
  const install = app.button('Install app')
  await expect(install).toHaveAccessibleDescription(/See how to install it/)
  await install.press('Enter')
  await expect(app.dialog.getByRole('listitem')).toHaveCount(2)
  await app.press('Escape')

  await page.evaluate(() => dispatchEvent(new Event('appinstalled')))
  await app.choose('Settings')
  await expect(install).toBeDisabled()
  await expect(install).toHaveAccessibleDescription(/already installed/)
})

test('a new size asks before it ends a game on a custom board, and declining puts the size back', async ({
  app,
  page,
}) => {
  await app.open()
  await app.choose('Players and board', 'Custom', 'Done')
  await app.play('a1')
  await app.choose('Players and board', 'Custom')
  const width = page.getByRole('spinbutton', { name: 'Width' })
  await width.fill('9')
  await app.button('Keep my game').click()
  await expect(width).toHaveValue('7')
  await app.button('Done').click()
  await app.hasMarks(/^\.{35}X\.{6}$/)
})

test('Invite a friend leaves the screen in view until a match is chosen', async ({ app, page }) => {
  await app.open('#/?review&board=classic&moves=5,1')
  await app.choose('Invite a friend', 'Copy link')
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/\?board=classic&moves=5,1$/)
  await app.dialog.getByRole('button', { name: 'Done' }).click()
  await app.isIn('screens.pastedReview')

  await app.choose('Invite a friend', 'Play by link')
  await app.isIn('match.kind.link')
  await app.isIn('screens.table')
  await expect(page).toHaveURL(app.url + '#/')
})
