import { chromium } from '@playwright/test'
import { launchOptions } from '#scripts/chromium.ts'
import { App, expect, test, X_WINS } from './support/app.ts'

test.use({ serviceWorkers: 'allow' })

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
