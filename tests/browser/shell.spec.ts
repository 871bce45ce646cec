import pkg from '../../package.json' with { type: 'json' }
import { App, expect, test } from './support/app.ts'

test('the menu stays inside the window, and a click outside only closes it', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 })
  await app.open()
  for (const [x, y] of [
    [2, 2],
    [637, 357],
    [2, 357],
  ]) {
    await page.mouse.click(x, y, { button: 'right' })
    await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 })
  }
  // The menu fills so small a window, so a square is only within reach in a larger one.
  await page.setViewportSize({ width: 1440, height: 900 })
  await page.mouse.click(2, 2, { button: 'right' })
  await expect(page.getByRole('menu')).toBeVisible()
  await app.square(3).click()
  await expect(page.getByRole('menu')).toBeHidden()
  await app.hasMarks('.........')
})

test('the menu follows the ARIA pattern', async ({ app, page }) => {
  const item = (name) => page.getByRole('menuitem', { name, exact: true })
  await app.open()
  await app.square(4).focus()
  await app.press('Shift+F10')
  await expect(item('New game')).toBeFocused()
  await expect(app.button('Menu')).toHaveAttribute('aria-expanded', 'true')
  for (const [key, name] of [
    ['ArrowUp', 'About'],
    ['ArrowDown', 'New game'],
    ['e', 'End play'],
    ['End', 'About'],
    ['Home', 'New game'],
    ['5', 'New game'],
  ]) {
    await app.press(key)
    await expect(item(name)).toBeFocused()
  }
  await app.press('Escape')
  await expect(app.square(4)).toBeFocused()
  await app.hasMarks('.........')
})

test('About shows package.json and gives focus back', async ({ app, page }) => {
  await app.open()
  await app.square(4).focus()
  await app.press('ContextMenu')
  await expect(page.getByRole('menu')).toBeVisible()
  await app.press('End', 'Enter')
  await expect(app.dialog).toHaveAccessibleName(`About ${pkg.productName}`)
  for (const text of [pkg.version, pkg.description, pkg.author, pkg.license])
    await expect(app.dialog).toContainText(text)
  await expect(app.dialog.getByRole('img')).toBeVisible()
  await app.press(5)
  await app.button('Close').click()
  await expect(app.square(4)).toBeFocused()
  await app.hasMarks('.........')
})

test('parameters that are not a game’s own are ignored', async ({ app, page }) => {
  await app.open('#/?utm_source=x&moves=5&fbclid=y')
  await app.hasMarks('....X....')
  for (const route of ['#/rulebound', '#/']) {
    await app.open(`${route}?utm_source=x&v=2`)
    await expect(page).toHaveURL(app.url + route)
    await app.isIn('overlay.closed')
    await app.isIn('notice.clear')
  }
  await app.hasMarks('....X....')
})

test('a board’s card asks before it ends a game, and goes back to one on its own board', async ({
  app,
  page,
}) => {
  async function pick(name) {
    await app.button('More games').click()
    await page.getByRole('link', { name }).click()
  }
  await app.open()
  await app.play(5)
  await pick('Ultimate')
  await app.isIn('overlay.link')
  await app.hasMarks('....X....')
  await app.dialog.locator('.primary').click()
  await app.play(55)
  await pick('Hangman')
  await app.button('Start').waitFor()
  await pick('Ultimate')
  await expect(app.square(55)).toHaveAttribute('data-mark', 'X')
  await app.choose('New game')
  await pick('Tic-tac-toe')
  await app.hasMarks('.........')
})

test('a hidden game leaves the picker and every tab, and a backup carries that', async ({
  app,
  page,
  newTab,
  browser,
}) => {
  const other = await (await newTab()).open('#/wheel')
  await app.open()
  await app.button('More games').click()
  await app.button('For parents').click()
  await expect(page.getByRole('switch', { name: 'Tic-tac-toe' })).toHaveCount(0)
  await page.getByRole('switch', { name: 'Wheel' }).uncheck()
  await app.button('Done').click()
  await expect(app.dialog.getByRole('link', { name: 'Hangman' })).toBeVisible()
  await expect(app.dialog.getByRole('link', { name: 'Wheel' })).toHaveCount(0)
  await other.page.getByRole('link', { name: 'Play tic-tac-toe' }).click()
  await other.hasMarks('.........')

  await other.choose('Statistics')
  const download = other.page.waitForEvent('download')
  await other.button('Export backup').click()
  const elsewhere = await new App(await browser.newPage(), app.url).open('#/wheel')
  await elsewhere.choose('Statistics')
  await elsewhere.page.locator('[type=file]').setInputFiles(await (await download).path())
  await elsewhere.isIn('game.hidden')
  await elsewhere.page.close()
})
