import type { App } from 'vue'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { newPage, openGame, withBrowser } from './page.ts'
import { storageSettled, TIE } from './play.ts'

const WARM_UP_PAIRS = 40
const PAIRS = 200

/** Runs in the page: plays a game, and returns the mean time of a move from its click until it is laid out. */
async function timeGame({
  squares,
  isRecorded,
}: {
  squares: number[]
  isRecorded: boolean
}): Promise<number> {
  function find(selector: string): HTMLElement {
    const element = document.querySelector<HTMLElement>(selector)
    if (!element) throw new Error(`Nothing matches ${selector}.`)
    return element
  }

  // With no `inspect` option, this method of XState's returns at once.
  const { __vue_app__: page } = find('#app') as HTMLElement & { __vue_app__: App }
  const { system } = (page._props as { actor: { system: { _sendInspectionEvent?: unknown } } }).actor
  const record = system._sendInspectionEvent
  if (typeof record !== 'function') throw new Error('XState no longer reports to its inspectors this way.')
  if (!isRecorded) system._sendInspectionEvent = () => undefined

  const start = performance.now()
  for (const square of squares) {
    const button = find(`[data-square="${square}"]`)
    button.click()
    await Promise.resolve()
    if (!button.querySelector('svg')?.getBoundingClientRect())
      throw new Error('A click did not place a mark.')
  }
  const time = (performance.now() - start) / squares.length

  system._sendInspectionEvent = record
  find('.actions .primary').click()
  await new Promise(requestAnimationFrame)
  return time
}

export const benchRecording = (): Promise<Figure[]> =>
  withBrowser(async (browser, url) => {
    const page = await newPage(browser)
    await openGame(page, url)
    async function play(isRecorded: boolean): Promise<number> {
      await page.evaluate(storageSettled)
      return page.evaluate(timeGame, { squares: TIE, isRecorded })
    }

    const pairs: { recorded: number; bare: number }[] = []
    for (let pair = 0; pair < WARM_UP_PAIRS + PAIRS; pair++) {
      // Each kind of game goes first in every other pair.
      if (pair % 2 === 0) pairs.push({ recorded: await play(true), bare: await play(false) })
      else pairs.push({ bare: await play(false), recorded: await play(true) })
    }
    const median = (read: (pair: (typeof pairs)[number]) => number): number =>
      percentile(pairs.slice(WARM_UP_PAIRS).map(read), 50)
    return [
      plain(
        'A move with no recording, median',
        median(({ bare }) => bare),
        ' ms',
      ),
      plain(
        'A move with recording, median',
        median(({ recorded }) => recorded),
        ' ms',
      ),
      atMost(
        'Cost of recording, median of the pairs',
        median(({ recorded, bare }) => 100 * (recorded / bare - 1)),
        5,
        '%',
      ),
    ]
  })
