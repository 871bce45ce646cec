import type { Browser, Page } from '@playwright/test'
import { launchChromium } from '../chromium.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { newPage } from './page.ts'
import { clickSquare, TIE, timeClicks } from './play.ts'
import { releaseFolder, serveCheckout } from './release.ts'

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

const TARGETS: [keyof Visit, string, number][] = [
  ['paint', 'First paint', 0.5],
  ['playable', 'Board playable, splash skipped', 1],
  ['click', 'Click to painted mark', 0.7],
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
  const release = { server: await serveCheckout(releaseFolder()), visits: [] as Visit[] }
  const current = { server: await serveCheckout('.'), visits: [] as Visit[] }
  const browser = await launchChromium()
  try {
    // The first round warms the browser and the servers, and is not counted.
    for (let round = 0; round <= VISITS; round++) {
      for (const { server, visits } of round % 2 ? [release, current] : [current, release]) {
        const times = await visit(browser, server.url)
        if (round > 0) visits.push(times)
      }
    }
  } finally {
    await Promise.all([browser.close(), release.server.stop(), current.server.stop()])
  }
  return TARGETS.flatMap(([key, name, limit]) => {
    const [now, before] = [median(current.visits, key), median(release.visits, key)]
    return [
      plain(`${name}, the release`, Math.round(before), ' ms'),
      plain(`${name}, this build`, Math.round(now), ' ms'),
      atMost(`${name}, against the release`, now / before, limit, ' times'),
    ]
  })
}
