// Retakes the README's screenshot and the manifest's from the built site.
import type { Page } from '@playwright/test'
import { withBrowser } from './bench/page.ts'
import { SCREENSHOTS, type Scene } from './build/screenshots.ts'

async function play(page: Page, squares: number[]): Promise<void> {
  for (const square of squares) await page.click(`[data-square="${square}"]`)
}

const STAGE: Record<Scene, (page: Page, url: string) => Promise<void>> = {
  async win(page, url) {
    await page.goto(url)
    await play(page, [5, 1, 9, 2, 3, 6, 7])
    await page.getByRole('status').filter({ hasText: 'wins' }).waitFor({ state: 'attached' })
  },
  async ultimate(page, url) {
    await page.goto(`${url}#/?board=ultimate&moves=55,51,15,59,95,53,35,52,21,19,91,13,37,74`)
    await page.locator('[data-square="74"][data-mark="O"]').waitFor()
  },
  async games(page, url) {
    await page.goto(url)
    await play(page, [5, 1])
    await page.getByRole('button', { name: 'More games' }).click()
    await page.getByRole('dialog').waitFor()
  },
}

const PICTURES = [
  { scene: 'win', path: 'docs/screenshot.png', viewport: { width: 1440, height: 900 }, scale: 1 } as const,
  ...SCREENSHOTS.map((screenshot) => ({ ...screenshot, path: `public/${screenshot.src}` })),
]

await withBrowser(async (browser, url) => {
  for (const { scene, path, viewport, scale } of PICTURES) {
    // Without a service worker, the note that the app works offline stays out of the picture.
    const page = await browser.newPage({
      viewport,
      deviceScaleFactor: scale,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    })
    await STAGE[scene](page, url)
    await page.mouse.move(0, 0)
    await page.waitForLoadState('networkidle')
    await page.evaluate('document.activeElement.blur(), document.fonts.ready')
    await page.screenshot({ path, quality: path.endsWith('.jpg') ? 72 : undefined })
    await page.close()
  }
})
