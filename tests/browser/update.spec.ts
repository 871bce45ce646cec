import { rmSync } from 'node:fs'
import { expect, test } from './support/app.ts'
import { fillStorage } from './support/database.ts'
import { finishChecks, makeNextVersion } from './support/versions.ts'

const isNext = ({ page }) => page.locator('script[src*="next/"]')

test.use({ serviceWorkers: 'allow' })

test('an update waits to be accepted, then every tab is back in its game with nothing missing', async ({
  app,
  host,
  newTab,
}, info) => {
  const next = info.outputPath('next')
  makeNextVersion(next)

  await app.open()
  await app.isCached()
  await app.play(1, 5)
  const [other, unsaved] = [await newTab(), await newTab()]
  await other.against('Easy')
  await fillStorage(unsaved)
  await unsaved.play(7)

  host.deploy(next)
  await finishChecks(app.page)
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

test('an update that another tab accepts waits for an open dialog and for a paused round', async ({
  app,
  host,
  newTab,
}, info) => {
  const next = info.outputPath('next')
  makeNextVersion(next)
  await app.open()
  await app.isCached()
  const [inDialog, inRound] = [await newTab(), await newTab()]
  await inDialog.choose('Players and board')
  await inRound.stopClock()
  await inRound.open('#/whack-a-mole')
  await inRound.button('Start').click()
  await inRound.choose('About')
  await inRound.isIn('paused')

  host.deploy(next)
  await finishChecks(app.page)
  await app.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await app.page.setViewportSize({ width: 390, height: 844 })
  await app.button('Statechart').click()
  await app.button('Fill the window').click()
  await expect(app.button('Update ready')).toBeInViewport({ ratio: 1 })
  await app.button('Update ready').click()
  await expect(isNext(app)).toHaveCount(1)

  await inDialog.dialog.getByRole('textbox').first().fill('Ada')
  await expect(isNext(inDialog)).toHaveCount(0)
  await inDialog.button('Done').click()
  await expect(isNext(inDialog)).toHaveCount(1)
  await expect(inDialog.score).toContainText('Ada')

  await inRound.button('Close').click()
  await inRound.isIn('running')
  await inRound.button('Menu').click()
  await inRound.isIn('paused')
  await expect(isNext(inRound)).toHaveCount(0)
  await inRound.page.getByRole('menuitem', { name: 'End play' }).click()
  await expect(isNext(inRound)).toHaveCount(1)
})

test('an update whose download fails is not offered, and the next one is', async ({
  app,
  host,
  page,
}, info) => {
  const [broken, next] = [info.outputPath('broken'), info.outputPath('next')]
  makeNextVersion(broken)
  rmSync(`${broken}/icon.svg`)
  makeNextVersion(next)
  await app.open()
  await app.isCached()

  host.deploy(broken)
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update()
    while (installing && installing.state !== 'redundant')
      await new Promise((resolve) => installing.addEventListener('statechange', resolve))
    // The browser answers in order, so the app has registered again by the time that this has.
    await navigator.serviceWorker.register('./sw.js')
  })
  await expect(app.button('Update ready')).toBeHidden()

  host.deploy(next)
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await app.button('Update ready').click()
  await expect(isNext(app)).toHaveCount(1)
})
