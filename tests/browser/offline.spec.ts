import { chromium } from '@playwright/test'
import { launchOptions } from '#scripts/chromium.ts'
import { App, expect, test, X_WINS } from './support/app.ts'

test('after one visit everything works with the server stopped', async ({ app, host, page, newTab }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.isCached()
  await host.stop()

  await app.choose('About')
  await expect(app.dialog).toBeVisible()
  await page.close()

  const later = await newTab()
  await later.hasPlayed(1)
  await later.against('Easy')
  await later.play(5)
  await later.hasMarks(/O/)
})

test('Chromium finds the app installable', async ({ host }, info) => {
  // Only a persistent profile can be asked.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions())
  const app = await new App(await context.newPage(), host.url).open()
  await app.isCached()
  const session = await context.newCDPSession(app.page)
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
  const { data, errors } = await session.send('Page.getAppManifest')
  expect(errors).toEqual([])
  expect(JSON.parse(data).icons.map(({ purpose }) => purpose)).toContain('maskable')
  await context.close()
})

test('the page carries its own content security policy, for hosts that send none', async ({ app, page }) => {
  await app.open()
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  )
})

test('a reload in the instant of any move resumes the game and counts it once', async ({ app, page }) => {
  await app.open()
  await app.rename('One', 'Two')
  for (const [ply, name] of X_WINS.entries()) {
    await Promise.all([
      page.waitForEvent('load'),
      app.square(name).evaluate((square) => {
        square.click()
        location.reload()
      }),
    ])
    await app.skipSplash()
    await expect(page.locator('[data-mark="X"], [data-mark="O"]')).toHaveCount(ply + 1)
  }
  await app.reload()
  await expect(app.status).toContainText('One wins')
  await app.hasPlayed(1)
})

test('a reload while the computer thinks yields one reply', async ({ app, page }) => {
  await app.stopClock()
  await app.open()
  await app.against('Medium')
  await app.play(5)
  await app.reload()
  await app.isIn('seatO.pausing')
  await page.clock.runFor(1000)
  await app.isIn('playing.xTurn')
  expect((await app.marks()).match(/O/g)).toHaveLength(1)
})
