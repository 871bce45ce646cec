import { existsSync, statSync } from 'node:fs'
import { plain, type Figure } from './figure.ts'
import { withBrowser } from './page.ts'

/** Every file that a first visit fetches until the board is shown and the network is quiet. */
const listFirstLoad = (): Promise<string[]> =>
  withBrowser(async (browser, url) => {
    // The service worker goes on to fetch the whole site, which nobody waits for.
    const page = await browser.newPage({ serviceWorkers: 'block' })
    const files = new Set<string>()
    page.on('response', (response) => {
      if (response.ok() && response.url().startsWith(url))
        files.add(response.url().slice(url.length) || 'index.html')
    })
    await page.goto(url)
    await page.locator('[data-square]').first().waitFor()
    await page.waitForLoadState('networkidle')
    return [...files]
  })

/** The build writes compressed copies of text files only. Any other file is sent as it is. */
function sentKilobytes(files: string[], extension: '.gz' | '.br'): number {
  const sent = files
    .map((file) => `dist/${file}`)
    .map((path) => (existsSync(path + extension) ? path + extension : path))
  return sent.reduce((sum, path) => sum + statSync(path).size, 0) / 1000
}

export async function benchSize(): Promise<Figure[]> {
  const files = await listFirstLoad()
  return [
    plain('First load, files', files.length),
    plain('First load with its font, gzip', sentKilobytes(files, '.gz'), ' kB'),
    plain('First load with its font, Brotli', sentKilobytes(files, '.br'), ' kB'),
  ]
}
