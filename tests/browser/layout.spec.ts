import { findLayoutFaults } from '#scripts/browsers/faults.ts'
import { expect, inEachLanguage, test, X_WINS } from './support/app.ts'
import { BROWSER_LOCALES } from './support/languages.ts'
import { listSmallThings } from './support/sizes.ts'

const SIZES = [
  [320, 480],
  [360, 640],
  [375, 710],
  [390, 844],
  [500, 500],
  [620, 500],
  [640, 360],
  [700, 540],
  [768, 1024],
  [844, 390],
  [1024, 768],
  [1440, 900],
  [2560, 700],
  [3840, 2160],
]

function expectCentred({ x, y, width, height }, [across, down]) {
  expect.soft(Math.abs(x + width / 2 - across / 2)).toBeLessThan(1.5)
  expect.soft(Math.abs(y + height / 2 - down / 2)).toBeLessThan(1.5)
}

inEachLanguage(() => {
  for (const [moment, moves] of [
    ['in play', [5]],
    ['after a win', X_WINS],
  ]) {
    test(`${moment}, with long names, the board is square, centred and whole at every size`, async ({
      app,
      page,
    }) => {
      await app.open()
      await app.rename('W'.repeat(60), '名'.repeat(60))
      await app.play(...moves)
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height })
        const board = await page.locator('.board').boundingBox()
        const faults = await page.evaluate(findLayoutFaults, { hasLongNames: true })
        expect.soft([...faults, ...(await listSmallThings(page))], `${width} x ${height}`).toEqual([])
        expect.soft(board.width).toBeCloseTo(board.height, 0)
        expect.soft(board.width / Math.min(width, height), `${width} x ${height}`).toBeGreaterThan(0.55)
        expectCentred(board, [width, height])
      }
    })
  }

  test('every dialog is centred and whole', async ({ app, page }) => {
    await app.open()
    await app.play(...X_WINS)
    for (const size of [
      [320, 480],
      [640, 360],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width: size[0], height: size[1] })
      for (const name of ['About', 'Statistics', 'Players and board', 'Settings', 'More games']) {
        await app.choose(name)
        await expect(app.dialog).toBeInViewport({ ratio: 1 })
        expectCentred(await app.dialog.boundingBox(), size)
        await app.press('Escape')
      }
    }
  })

  test('nothing in the menu or its dialogs is clipped on the smallest phone', async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 480 })
    await app.open()
    await app.button('Menu').click()
    await page.getByRole('menu').waitFor()
    expect.soft(await page.evaluate(findLayoutFaults)).toEqual([])
    for (const path of [['Settings'], ['Players and board', 'Custom'], ['Invite a friend'], ['Past games']]) {
      await app.press('Escape')
      await app.choose(...path)
      await app.dialog.waitFor()
      expect.soft(await page.evaluate(findLayoutFaults), path[0]).toEqual([])
    }
  })
}, Object.keys(BROWSER_LOCALES))
