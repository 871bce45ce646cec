import { LOG_LIMIT } from 'crosshatch-visualizer/recorder'
import type { Page } from '@playwright/test'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { weighHeap, type Heap } from './heap.ts'
import { newPage, openGame, withBrowser } from './page.ts'

declare global {
  interface Window {
    paintTimes: number[]
    clickTimes: number[]
    layoutShift: number
  }
}

export const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]
const TIMED_GAMES = 20
const BATCH = 5
/** The app logs about one event a game, so this many games fill every log that the recorder keeps. */
const WARM_UP_GAMES = LOG_LIMIT + 100

/** Runs in the page. */
export function timeClicks(): void {
  window.paintTimes = []
  // A message posted from the next frame's callback arrives once that frame has been laid out and painted.
  addEventListener('click', ({ target, timeStamp, isTrusted }) => {
    if (!isTrusted || !(target as Element).closest('[data-mark=X], [data-mark=O]')) return
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => {
      window.paintTimes.push(performance.now() - timeStamp)
      port1.close()
    }
    requestAnimationFrame(() => port2.postMessage(null))
  })
}

/** Points, waits and clicks at a person's pace. */
export async function clickSquare(page: Page, square: number | string): Promise<void> {
  await page.locator(`[data-square="${square}"]`).hover()
  await page.waitForTimeout(300)
  await page.mouse.down()
  await page.waitForTimeout(90)
  await page.mouse.up()
  await page.waitForTimeout(100)
}

/** Runs in the page. */
function observe(): void {
  window.clickTimes = []
  window.layoutShift = 0
  // Shifts right after input are counted too, although the usual metric excuses them.
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      window.layoutShift += (entry as PerformanceEntry & { value: number }).value
  }).observe({ type: 'layout-shift', buffered: true })
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as PerformanceEventTiming[]) {
      if (entry.name === 'click' && (entry.target as Element | null)?.closest('[data-square]'))
        window.clickTimes.push(entry.duration)
    }
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit)
}

async function measureClicks(page: Page): Promise<Figure[]> {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  for (let game = 0; game < TIMED_GAMES; game++) {
    for (const square of TIE) await clickSquare(page, square)
    await page.getByRole('button', { name: 'Play again' }).click()
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  const { paintTimes, clickTimes, layoutShift } = await page.evaluate(() => ({
    paintTimes: window.paintTimes,
    clickTimes: window.clickTimes,
    layoutShift: window.layoutShift,
  }))
  if (paintTimes.length !== TIMED_GAMES * TIE.length) throw new Error('A click did not place a mark.')
  // The browser reports no click that was on screen within 16 ms.
  const times = Array.from({ length: TIMED_GAMES * TIE.length }, (_, click) => clickTimes[click] ?? 16)
  return [
    plain('Click to painted mark, CPU slowed 4x, median', percentile(paintTimes, 50), ' ms'),
    atMost('Click to painted mark, CPU slowed 4x, 95th percentile', percentile(paintTimes, 95), 50, ' ms'),
    plain('The same until it is on screen (Event Timing), median', percentile(times, 50), ' ms'),
    plain('The same until it is on screen (Event Timing), 95th percentile', percentile(times, 95), ' ms'),
    atMost('Layout shift, from loading to the last game (x 1,000)', layoutShift * 1000, 0),
  ]
}

/** Runs in the page. Its transaction queues behind all that have been started. */
export function storageSettled(): Promise<void> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('crosshatch')
    opening.onsuccess = () => {
      const { result: database } = opening
      database.transaction([...database.objectStoreNames], 'readwrite').oncomplete = () =>
        resolve(database.close())
    }
  })
}

/** Runs in the page. */
async function playAtOnce({ games, squares }: { games: number; squares: number[] }): Promise<void> {
  const click = (selector: string): Promise<unknown> => {
    const button = document.querySelector<HTMLElement>(selector)
    if (!button) throw new Error(`Nothing matches ${selector}.`)
    button.click()
    return Promise.resolve()
  }
  for (let game = 0; game < games; game++) {
    for (const square of squares) await click(`[data-square="${square}"]`)
    await click('.actions .primary')
    await new Promise(requestAnimationFrame)
  }
}

async function measureHeap(page: Page): Promise<Figure[]> {
  const session = await page.context().newCDPSession(page)
  async function heapAfter(games: number, batch: number): Promise<Heap> {
    // Games are played faster than they are stored. A backlog would be weighed too, and so would the tables it stretched.
    for (let played = 0; played < games; played += batch) {
      await page.evaluate(playAtOnce, { games: batch, squares: TIE })
      await page.evaluate(storageSettled)
    }
    await page.waitForTimeout(2000)
    return weighHeap(session)
  }
  // The app hears of a batch's statistics only a few times, so games are stored one by one until its log is full.
  const before = await heapAfter(WARM_UP_GAMES, 1)
  const after = await heapAfter(1000, BATCH)
  return [
    plain(`Heap after ${WARM_UP_GAMES} warm-up games, data`, before.data, ' kB'),
    atMost('Growth over 1,000 more games, data', after.data - before.data, 25, ' kB'),
    plain('Growth over 1,000 more games, compiled code', after.code - before.code, ' kB'),
  ]
}

export const benchPlay = (): Promise<Figure[]> =>
  withBrowser(async (browser, url) => {
    const page = await newPage(browser)
    await page.addInitScript(timeClicks)
    await page.addInitScript(observe)
    await openGame(page, url)
    return [...(await measureClicks(page)), ...(await measureHeap(page))]
  })
