import { App } from '../support/app.ts'
import { addCrawlTools } from './page.ts'
import { followWork } from './work.ts'

/** A Monday, whose daily puzzle is a short one. */
const NOW = new Date('2026-12-07T12:00Z')

/** Runs in the page. The app takes all its ids and seeds from `getRandomValues`. */
function seedRandomness() {
  let state = 1
  const next = () => (state = (state * 48_271) % 2_147_483_647)
  crypto.getRandomValues = (numbers) => Object.assign(numbers, numbers.map(next))
}

/** A tab in which time and chance stand still, so that the same clicks always lead to the same screen. */
export class StillTab extends App {
  static async create(context, url, hasTouch) {
    const tab = new StillTab(await context.newPage(), url)
    tab.hasTouch = hasTouch
    tab.settle = await followWork(tab.page)
    await tab.page.addInitScript(seedRandomness)
    await tab.page.addInitScript(addCrawlTools)
    await tab.page.clock.install({ time: 0 })
    await tab.page.clock.pauseAt(NOW)
    // While something listens, the system's file chooser is not shown.
    tab.page.on('filechooser', () => undefined)
    return tab
  }

  /** Calls one of the tools in `page.ts`. */
  ask = (tool, argument) =>
    this.page.evaluate(([tool, argument]) => window.crawl[tool](argument), [tool, argument])

  /** A tap needs no count: it is a repeat if no time has passed since the last. */
  async click({ x, y }, clickCount = 1) {
    if (this.hasTouch) await this.tap(x, y)
    else {
      if (clickCount === 1) await this.page.mouse.move(x, y)
      await this.page.mouse.down({ clickCount })
      await this.page.mouse.up({ clickCount })
    }
    await this.settle()
  }

  async tap(x, y) {
    const before = await this.page.evaluate(() => window.work.clicks)
    await this.page.touchscreen.tap(x, y)
    // The click comes a little later, but never from a button that the first tap has disabled.
    await this.page.waitForFunction(
      ({ x, y, before }) =>
        window.work.clicks > before || document.elementFromPoint(x, y).closest(':disabled'),
      { x, y, before },
    )
  }

  async passTime(ms) {
    await this.page.clock.fastForward(ms)
    await this.settle()
  }
}
