import { chromium } from '@playwright/test'
import { pick } from '#machines/core/random.ts'
import { headlessLaunchOptions } from '#scripts/chromium.ts'
import { App, expect } from '../support/app.ts'
import { storedIn } from '../support/database.ts'
import { noteConnections } from './connections.ts'
import { EMPTY_BOARD, isOver, Person } from './person.ts'

export const TODAY = '2026-12-09'

/** Runs in the page. Time passes as usual, but from a set day, so that the daily puzzles are always the same. */
function shiftClock(by) {
  const { now } = Date
  Date.now = () => now() + by
}

/** A person's browser, with its profile on disk and its open tabs, and the record of what they have made in it. */
export class Visit {
  person = new Person()
  tabs = []
  faults = []
  edits = 0
  clockShift = Date.parse(`${TODAY}T12:00Z`) - Date.now()

  /** `newDevice` opens the site for a friend. */
  constructor({ url, folder, random, newDevice }) {
    Object.assign(this, { url, folder, random, newDevice })
  }

  async launch() {
    this.context = await chromium.launchPersistentContext(this.folder, {
      ...headlessLaunchOptions(),
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      timezoneId: 'UTC',
    })
    this.context.on('weberror', (error) => this.faults.push(error.error().message))
    await this.context.addInitScript(shiftClock, this.clockShift)
    await this.context.addInitScript(noteConnections)
    this.tabs = []
    await this.openTab()
  }

  async openTab() {
    const tab = await new App(await this.context.newPage(), this.url).open()
    this.tabs.push(tab)
    await this.arrive(tab)
    return tab
  }

  async arrive(tab) {
    await tab.square(1).waitFor()
    this.person.opened(tab, await tab.marks())
  }

  /** Waits until a tab has stored all that was done in it. */
  async finishWrites(tab) {
    await storedIn(tab, 'saves')
    await tab.page.waitForFunction(() => !sessionStorage.getItem('crosshatch/journal'))
  }

  /** Closes a tab as a person would, which is not within a millisecond of their last click. */
  async closeTab(tab) {
    await this.finishWrites(tab)
    const [other] = (this.tabs = this.tabs.filter((each) => each !== tab))
    await tab.page.close()
    this.person.close(tab)
    const holders = () =>
      other.page.evaluate(
        async () => new Set((await navigator.locks.query()).held.map(({ clientId }) => clientId)).size,
      )
    if (other) await expect.poll(holders).toBe(this.tabs.length)
  }

  async quit() {
    for (const tab of this.tabs) await this.closeTab(tab)
    await this.context.close()
  }

  goTo = (tab, hash) => tab.page.evaluate((hash) => (location.hash = hash), hash)

  /** Does something in another game, and comes back. */
  async inGame(tab, id, act) {
    await this.goTo(tab, `#/${id}`)
    await expect(tab.square(1)).toBeHidden()
    await tab.isIn('game.running')
    await act()
    await this.goTo(tab, '#/')
    await this.arrive(tab)
  }

  /** A word that has not been used before. */
  newWord = () => `word${[...String(++this.edits)].map((digit) => 'abcdefghij'[digit]).join('')}`

  async move(tab) {
    if (isOver(await tab.marks())) await tab.button('Play again').click()
    const round = this.person.roundIn(tab)
    const marks = round && !isOver(round.marks) ? round.marks : EMPTY_BOARD
    const square = pick(
      [...marks].flatMap((mark, index) => (mark === '.' ? index : [])),
      this.random,
    )
    await tab.play(square + 1)
    this.person.play(tab, square)
    await tab.hasMarks(this.person.roundIn(tab).marks)
  }
}
