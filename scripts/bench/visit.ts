import type { Browser, Page } from '@playwright/test'
import { resolve } from 'node:path'
import { launchChromium } from '../chromium.ts'
import { startServer } from '../server.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { newPage } from './page.ts'
import { clickSquare, TIE, timeClicks } from './play.ts'

declare global {
  interface Window {
    playableAt: Promise<number>
  }
}

const VISITS = 5
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 }
const STONES = ['h8', 'i9', 'g7', 'f6', 'i7', 'h7', 'j6', 'k5', 'g9']

const NAMES = {
  paint: 'First paint',
  unskipped: 'Board, with no key pressed',
  skipped: 'Board, with the splash skipped',
  installed: 'Board of the installed app, offline, with the splash skipped',
  click: 'Click to painted mark',
  gomoku: 'Click to painted stone, Gomoku',
  largest: 'Click to painted stone, 19 x 19',
}

/** The times of one visit, in milliseconds. */
type Visit = Record<keyof typeof NAMES, number[]>

/** The most that each figure may be, as a share of the same figure in f4e44a9. */
const TARGETS: Partial<Record<string, number>> = { paint: 1, unskipped: 0.75, skipped: 0.8, click: 0.55 }

/** Runs in the page, and times the frame that shows the board. It can press a key as soon as the chart is in `splash`. */
function timeBoard(skips: boolean): void {
  const isIn = (state: string): boolean => document.documentElement.dataset.state?.includes(state) ?? false
  window.playableAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (skips && isIn('splash'))
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift', bubbles: true }))
      if (!isIn('playing') || document.querySelector('.splash') || !document.querySelector('[data-square]'))
        return
      observer.disconnect()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] })
  })
}

/** A page with an empty cache and no storage, on a slow connection and a slow CPU. */
export async function newSlowPage(browser: Browser, skips = true): Promise<Page> {
  const page = await newPage(browser)
  await page.addInitScript(timeBoard, skips)
  await page.addInitScript(timeClicks)
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', NETWORK)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  return page
}

async function load(page: Page, url: string): Promise<number[]> {
  await page.goto(url, { waitUntil: 'commit' })
  return [await page.evaluate(() => window.playableAt)]
}

async function play(page: Page, squares: readonly (number | string)[]): Promise<number[]> {
  for (const square of squares) await clickSquare(page, square)
  const times = await page.evaluate(() => window.paintTimes.splice(0))
  if (times.length !== squares.length) throw new Error('A click did not place a mark.')
  return times
}

async function playStones(page: Page, url: string, board: string): Promise<number[]> {
  await page.goto(`${url}#/?play=${board}`)
  await page.locator(`[data-square="${board === 'gomoku' ? 'o15' : 's19'}"]`).waitFor()
  const times = await play(page, STONES)
  // A link would ask before it replaced a game under way.
  for (let left = STONES.length; left > 0; left--) await page.keyboard.press('Control+z')
  return times
}

async function visit(browser: Browser, url: string): Promise<Visit> {
  const patient = await newSlowPage(browser, false)
  const unskipped = await load(patient, url)
  await patient.context().close()

  const page = await newSlowPage(browser)
  const skipped = await load(page, url)
  const paint = await page.evaluate(() =>
    performance.getEntriesByName('first-paint').map((each) => each.startTime),
  )
  // Caching the site for offline use would compete with the clicks for the cores.
  await page.evaluate(() => navigator.serviceWorker.ready)
  const click = await play(page, TIE)
  await page.getByRole('button', { name: 'Play again' }).click()

  await page.goto('about:blank')
  await page.context().setOffline(true)
  const installed = await load(page, url)
  const gomoku = await playStones(page, url, 'gomoku')
  const largest = await playStones(page, url, '19x19x5')
  await page.context().close()
  return { paint, unskipped, skipped, installed, click, gomoku, largest }
}

/** Visits the sites in turn, so that a busy moment slows them alike. Returns each site's visits. */
async function visitAll(checkouts: string[]): Promise<Visit[][]> {
  // The command's own server is used, because its compression and headers are part of what is timed.
  const servers = await Promise.all(
    checkouts.map((folder) =>
      startServer(process.execPath, [resolve(folder, 'dist-cli/crosshatch.js'), 'serve']),
    ),
  )
  const browser = await launchChromium()
  const sites = servers.map(({ url }) => ({ url, visits: [] as Visit[] }))
  try {
    for (let round = 0; round <= VISITS; round++)
      for (const { url, visits } of sites) visits.push(await visit(browser, url))
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())])
  }
  // The first visit warms the browser and the server, and is not counted.
  return sites.map(({ visits }) => visits.slice(1))
}

const median = (visits: Visit[], key: keyof Visit): number =>
  percentile(
    visits.flatMap((each) => each[key]),
    50,
  )

/** BASELINE may name a built checkout of f4e44a9 to compare with. */
export async function benchVisit(): Promise<Figure[]> {
  const { BASELINE } = process.env
  const [ours = [], theirs] = await visitAll(BASELINE ? ['.', BASELINE] : ['.'])
  return (Object.keys(NAMES) as (keyof Visit)[]).flatMap((key) => {
    const figure = plain(NAMES[key], Math.round(median(ours, key)), ' ms')
    if (!theirs) return [figure]
    const name = `  as a share of the baseline's ${Math.round(median(theirs, key))} ms`
    const [share, target] = [median(ours, key) / median(theirs, key), TARGETS[key]]
    return [figure, target ? atMost(name, share, target) : plain(name, share)]
  })
}
