// A short smoke run in Firefox: play, cursors, the menu, and resuming. Playwright cannot drive a stock Firefox.
import assert from 'node:assert/strict'
import { launch, type Page } from 'puppeteer-core'
import { findOnPath, installWithApt } from './chromium.ts'
import { hostSite } from './host.ts'

const findFirefox = (): string | undefined =>
  process.env.FIREFOX_PATH ?? findOnPath(['firefox', 'firefox-esr'])

async function smoke(page: Page, url: string): Promise<void> {
  const reach = (state: string): Promise<unknown> => page.waitForSelector(`html[data-state~="${state}"]`)
  const marks = (): Promise<string> =>
    page.$$eval('[data-square]', (all) =>
      all.map((square) => square.getAttribute('data-mark') || '.').join(''),
    )
  const cursor = (): Promise<string> =>
    page.$eval('[data-square="9"]', (square) => getComputedStyle(square).cursor)

  /** Firefox silently drops a cursor whose image has no size of its own. */
  async function checkCursor(shape: string): Promise<void> {
    const image = /url\("(.+)"\)/.exec(await cursor())?.[1] ?? ''
    assert.match(image, new RegExp(shape))
    const width = await page.evaluate(async (src) => {
      const picture = Object.assign(new Image(), { src })
      await picture.decode()
      return picture.naturalWidth
    }, image)
    assert.equal(width, 32)
  }

  await page.goto(url)
  await reach('playing.xTurn')
  await checkCursor('path')
  await page.click('[data-square="1"]')
  await checkCursor('circle')
  await page.keyboard.press('4')
  console.log('ok: moves and cursors')

  await page.reload()
  await reach('playing.xTurn')
  assert.equal(await marks(), 'X..O.....')
  console.log('ok: resume')

  for (const square of [2, 5, 3]) await page.click(`[data-square="${square}"]`)
  await reach('won')
  assert.match(await cursor(), /^(auto|default)$/)
  await page.click('[data-square="9"]', { button: 'right' })
  await page.locator('[role="menu"] ::-p-text(Statistics)').click()
  await page.waitForFunction(() =>
    /Games played\s*1/.test(document.querySelector('dialog')?.textContent ?? ''),
  )
  await page.keyboard.press('Escape')
  await reach('overlay.closed')
  console.log('ok: a win, the menu and statistics')

  await page.locator('.game-setup').click()
  await page.locator('[data-opponent="easy"]').click()
  await page.click('[data-square="5"]')
  await page.waitForSelector('[data-mark="O"]')
  await page.click('[aria-label="Statechart"]')
  await page.waitForSelector('[data-state-id="playing.xTurn"][aria-current="true"]')
  console.log('ok: the computer and the statechart')
}

if (!findFirefox()) installWithApt('firefox-esr')
const executablePath = findFirefox()
if (!executablePath) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.')

const host = await hostSite()
const browser = await launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1440, height: 900 },
})
try {
  const page = await browser.newPage()
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  await smoke(page, host.url)
  assert.deepEqual(errors, [])
  const [screenshot] = process.argv.slice(2)
  if (screenshot) await page.screenshot({ path: screenshot })
} finally {
  await browser.close()
  await host.stop()
}
