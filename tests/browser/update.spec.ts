import { execFileSync } from 'node:child_process'
import { expect, test } from './support/app.ts'
import { fillStorage } from './support/database.ts'

test.use({ serviceWorkers: 'allow' })

test('an update waits to be accepted, then every tab is back in its game with nothing missing', async ({
  app,
  host,
  newTab,
}, info) => {
  // A second real build, in which every script, style sheet and worker has another address.
  const next = info.outputPath('next')
  execFileSync(process.execPath, [
    'node_modules/vite/bin/vite.js',
    'build',
    '--outDir',
    next,
    '--assetsDir',
    'next',
  ])
  const isNext = ({ page }) => page.locator('script[src*="next/"]')

  await app.open()
  await app.isCached()
  await app.play(1, 5)
  const [other, unsaved] = [await newTab(), await newTab()]
  await other.against('Easy')
  await fillStorage(unsaved)
  await unsaved.play(7)

  host.deploy(next)
  await app.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(app.button('Update ready')).toBeVisible()
  await app.play(9)
  await app.hasPlayed(0)
  await other.play(5)
  await other.hasMarks(/O/)
  const marks = await other.marks()
  await expect(isNext(app)).toHaveCount(0)

  await host.stop()
  await app.button('Update ready').click()
  for (const tab of [app, other]) {
    await expect(isNext(tab)).toHaveCount(1)
    await tab.isIn('playing')
    await tab.choose('About')
    await tab.button('Close').click()
    await expect(tab.alert).toBeHidden()
  }
  await app.hasMarks('X...O...X')
  await other.hasMarks(marks)
  await other.page.locator('[data-mark=""]').first().click()
  await other.hasMarks(/O.*O/)

  // The tab whose game is only in memory is not reloaded out of it.
  await expect(unsaved.alert).toContainText('reloading would lose')
  await unsaved.hasMarks('......X..')
})
