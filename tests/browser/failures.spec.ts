import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

test('a chunk that fails to load gets a message and a way on', async ({ app, page }) => {
  await page.route('**/AboutDialog-*.js', (route) => route.abort())
  await app.open()
  await app.choose('About')
  await expect(app.alert).toContainText('could not be loaded')
  await app.play(5)
  await page.unrouteAll()
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()])
  await app.skipSplash()
  await app.hasMarks('....X....')
  await app.choose('About')
  await expect(app.dialog).toBeVisible()
})

test('without its main script the page still says what to do', async ({ app, page }) => {
  await page.route('**/index-*.js', (route) => route.abort())
  await page.goto(app.url)
  await expect(page.getByRole('link', { name: 'reload' })).toBeVisible()
})

test('a worker that fails to load can be tried again', async ({ app, page, context }) => {
  await context.route('**/*.worker-*.js', (route) => route.abort())
  await app.open()
  await app.against('Easy')
  await app.play(5)
  await expect(app.alert).toContainText('could not make its move')
  await expectAccessible(page, 'stalled')
  await context.unrouteAll()
  await app.button('Try again').click()
  await app.hasMarks(/O/)
})

test('a crashed game says so, and resumes from its last move', async ({ app, page }) => {
  await app.open()
  await app.play(1, 4, 2, 5)
  await app.button('Statechart').click()
  await app.button('App').click()
  await app.button('CRASH').click()
  await app.button('Close the panel').click()
  await expect(app.alert).toContainText('stopped working')
  await expectAccessible(page, 'crashed')
  await app.button('Try again').click()
  await app.skipSplash()
  await app.play(3)
  await app.hasPlayed(1)
})

test('a game that cannot be fetched says so, and the others still open', async ({ app, page }) => {
  await page.route('**/wheel-*.js', (route) => route.abort())
  await page.goto(`${app.url}#/wheel`)
  await expect(app.alert.filter({ hasText: 'stopped working' })).toBeVisible()
  await page.evaluate(() => (location.hash = '#/'))
  await app.play(5)
  await app.hasMarks('....X....')
})

test('an unknown route leads home', async ({ app, page }) => {
  await app.open('#/no/such/game')
  await expect(page).toHaveURL(`${app.url}#/`)
  await app.play(5)
  await page.evaluate(() => (location.hash = '#%'))
  await expect(page).toHaveURL(`${app.url}#/`)
  await app.hasMarks('....X....')
})
