import pkg from '../../package.json' with { type: 'json' }
import { expect, test } from './support/app.ts'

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
  await app.play(3)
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

test('the theme and the mute are remembered', async ({ app, page }) => {
  await app.open()
  await app.choose('Dark')
  await app.choose('Sound')
  await app.reload()
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  await app.button('Menu').click()
  await expect(page.getByRole('menuitemcheckbox', { name: 'Sound' })).not.toBeChecked()
})

test('the menu offers to install when the browser does', async ({ app, page }) => {
  await app.open()
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true)
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await app.choose('Install app')
  expect(await page.evaluate(() => window.prompted)).toBe(true)
})
