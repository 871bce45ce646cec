import { expect } from '@playwright/test'

/** The buttons for which a second click has a meaning of its own. No other may ask for it. Z and Y are shortcuts. */
const REPEATING =
  /^(UndoZ?|RedoY?|(Previous|Next) (move|month|page)|Zoom (in|out)|Up|Down|Left|Right|Wait|Send|an event|a mole|a letter|an aimed square)$/

/** Long enough that the next click is not a repeat, and that the computer has replied. */
const PAUSE_MS = 1000

/**
 * Double-clicks every button that can be reached from a starting point. It goes on from each click while there is a
 * new button on the screen. Then it starts again in a new tab, and follows the shortest known way to another.
 */
export class Crawler {
  /** For each button that is still to be tried, the buttons that lead to it. */
  ways = new Map()
  tried = new Set()

  /** Buttons inside `ignored`, a selector, are left to another starting point. */
  constructor(openTab, ignored) {
    Object.assign(this, { openTab, ignored })
  }

  async run() {
    await this.setOut([])
    while (this.ways.size > 0) {
      const [[button, way]] = [...this.ways].sort(([, one], [, other]) => one.length - other.length)
      const before = this.tried.size
      await this.setOut(way)
      expect(this.tried.size, `${button} is found again after ${way.join(', ')}`).toBeGreaterThan(before)
    }
  }

  async setOut(way) {
    const tab = await this.openTab()
    await tab.settle()
    await tab.passTime(PAUSE_MS)
    await this.follow(tab, way)
    await this.explore(tab, way)
    await tab.page.context().close()
  }

  async follow(tab, way) {
    for (const button of way) {
      const point = await tab.ask('aim', button)
      expect(point, `${button}, on the way through ${way.join(', ')}`).toBeDefined()
      await tab.click(point)
      await tab.passTime(PAUSE_MS)
    }
  }

  async explore(tab, way) {
    for (;;) {
      const fresh = (await tab.ask('list', this.ignored)).filter((button) => !this.tried.has(button))
      if (fresh.length === 0) return
      for (const button of fresh) {
        if (way.length < (this.ways.get(button)?.length ?? Infinity)) this.ways.set(button, way)
      }

      const [button] = fresh
      this.tried.add(button)
      this.ways.delete(button)
      const point = await tab.ask('aim', button)
      // A button that no pointer can reach, such as the panel's Skip the diagram, is passed over.
      if (!point) continue
      await this.doubleClick(tab, button, point)
      way = [...way, button]
    }
  }

  /** The page after the first click is the result of a single click, so the second must leave it as it is. */
  async doubleClick(tab, button, point) {
    await tab.click(point)
    const repeating = await tab.ask('findRepeating', point)
    if (repeating) expect.soft(repeating, `${button} asks for repeats`).toMatch(REPEATING)
    else {
      const afterOne = await tab.ask('observe')
      await tab.click(point, 2)
      expect.soft(await tab.ask('observe'), `the second click on ${button}`).toEqual(afterOne)
    }
    await tab.passTime(PAUSE_MS)
  }
}
