import type { Browser, Page } from '@playwright/test'
import { launchChromium } from '../chromium.ts'
import { startServer } from '../server.ts'
import { percentile, plain, type Figure } from './figure.ts'
import { newPage } from './page.ts'
import { clickSquare, TIE, timeClicks } from './play.ts'

declare global {
  interface Window {
    playableAt: Promise<number>
  }
}

const VISITS = 9
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 }

/** Each visit's times, in milliseconds. */
interface Visit {
  paint: number[]
  playable: number[]
  click: number[]
}

const NAMES: [keyof Visit, string][] = [
  ['paint', 'First paint'],
  ['playable', 'Board playable, splash skipped'],
  ['click', 'Click to painted mark'],
]

/** Runs in the page. It presses a key as soon as the chart is in `splash`, and times the frame that shows the board. */
function skipToBoard(): void {
  window.playableAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.documentElement.dataset.state?.includes('splash'))
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift', bubbles: true }))
      if (!document.querySelector('[data-square]')) return
      observer.disconnect()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] })
  })
}

/** A page with an empty cache and no storage, on a slow connection and a slow CPU. */
export async function newSlowPage(browser: Browser): Promise<Page> {
  const page = await newPage(browser)
  await page.addInitScript(skipToBoard)
  await page.addInitScript(timeClicks)
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', NETWORK)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  return page
}

async function visit(browser: Browser, url: string): Promise<Visit> {
  const page = await newSlowPage(browser)
  await page.goto(url, { waitUntil: 'commit' })
  const playable = await page.evaluate(() => window.playableAt)
  // Caching the site for offline use would compete with the clicks for the cores.
  await page.evaluate(() => navigator.serviceWorker.ready)
  for (const square of TIE) await clickSquare(page, square)
  const { paint, click } = await page.evaluate(() => ({
    paint: performance.getEntriesByName('first-paint').map(({ startTime }) => startTime),
    click: window.paintTimes,
  }))
  await page.context().close()
  if (click.length !== TIE.length) throw new Error('A click did not place a mark.')
  return { paint, playable: [playable], click }
}

const median = (visits: Visit[], key: keyof Visit): number =>
  percentile(
    visits.flatMap((each) => each[key]),
    50,
  )

export async function benchVisit(): Promise<Figure[]> {
  // The command's own server is used, because its compression and headers are part of what is timed.
  const server = await startServer(process.execPath, ['dist-cli/crosshatch.js', 'serve'])
  const browser = await launchChromium()
  const visits: Visit[] = []
  try {
    // The first visit warms the browser and the server, and is not counted.
    await visit(browser, server.url)
    while (visits.length < VISITS) visits.push(await visit(browser, server.url))
  } finally {
    await Promise.all([browser.close(), server.stop()])
  }
  return NAMES.map(([key, name]) => plain(name, Math.round(median(visits, key)), ' ms'))
}
