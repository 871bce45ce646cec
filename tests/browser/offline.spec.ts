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

test('the app says once that it works offline, and covers no control', async ({ app, page }) => {
  const note = page.getByText('Ready to play offline')
  await app.stopClock()
  await app.open()
  await expect(note).toBeVisible()
  await app.isCached()
  await expect(app.status).toHaveCount(1)
  for (const [width, height] of [
    [390, 844],
    [390, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height })
    const covered = () =>
      note.evaluate((element) => {
        const a = element.getBoundingClientRect()
        return [...document.querySelectorAll('button, select')].filter((control) => {
          const b = control.getBoundingClientRect()
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
        }).length
      })
    await expect(note).toBeInViewport({ ratio: 1 })
    await expect.poll(covered).toBe(0)
  }
  await page.clock.runFor(7000)
  await expect(note).toHaveCount(0)
  await app.reload()
  await app.choose('About')
  await app.dialog.waitFor()
  await app.isIn('offline.quiet')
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
  const { screenshots, shortcuts } = JSON.parse(data)
  expect(new Set(screenshots.map(({ form_factor }) => form_factor))).toEqual(new Set(['wide', 'narrow']))
  for (const { src, sizes } of screenshots) {
    const measured = await app.page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob())
      return `${width}x${height}`
    }, src)
    expect(measured).toBe(sizes)
  }
  await app.page.goto(new URL(shortcuts[0].url, host.url).href)
  await expect(app.square(55)).toBeVisible()
  await context.close()
})

test('the page carries its own content security policy, for hosts that send none', async ({ app, page }) => {
  await app.open()
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  )
})
