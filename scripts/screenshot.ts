// Retakes the README's screenshot from the built site.
import { newPage, openGame, withBrowser } from './bench/page.ts'

await withBrowser(async (browser, url) => {
  const page = await newPage(browser)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page, url)
  for (const square of [5, 1, 9, 2, 3, 6, 7]) await page.click(`[data-square="${square}"]`)
  await page.locator('.score .X', { hasText: '1' }).waitFor()
  await page.screenshot({ path: 'docs/screenshot.png' })
})
