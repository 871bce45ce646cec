import { chromium } from '@playwright/test'
import { pick } from '#machines/core/random.ts'
import { headlessLaunchOptions } from '#scripts/chromium.ts'
import { App, expect } from './app.ts'
import { exportBackup, importBackup, storedIn } from './database.ts'
import { EMPTY_BOARD, isOver, Person } from './person.ts'

/** A person's browser, with its profile on disk and its open tabs, and the record of what they have made in it. */
export class Visit {
  person = new Person()
  tabs = []
  edits = 0

  constructor(url, folder, random) {
    Object.assign(this, { url, folder, random })
  }

  async launch() {
    this.context = await chromium.launchPersistentContext(this.folder, {
      ...headlessLaunchOptions(),
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    })
    this.tabs = []
    await this.openTab()
  }

  async openTab() {
    const tab = await new App(await this.context.newPage(), this.url).open()
    this.tabs.push(tab)
    await this.arrive(tab)
  }

  async arrive(tab) {
    await tab.square(1).waitFor()
    this.person.opened(tab, await tab.marks())
  }

  /** Closes a tab as a person would, which is not within a millisecond of their last click. */
  async closeTab(tab) {
    await storedIn(tab, 'saves')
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

  /** Does something in another game, and comes back. */
  async inGame(tab, id, act) {
    await tab.page.evaluate((hash) => (location.hash = hash), `#/${id}`)
    await expect(tab.square(1)).toBeHidden()
    await tab.isIn('game.running')
    await act()
    await tab.page.evaluate(() => (location.hash = '#/'))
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

  async backUp(tab) {
    await tab.choose('Statistics')
    this.backup = { text: await exportBackup(tab), boards: this.person.rounds.map(({ marks }) => marks) }
    await tab.press('Escape')
  }

  async restore(tab) {
    await tab.choose('Statistics')
    await importBackup(tab, this.backup.text)
    await expect(tab.dialog).toContainText(/Imported|Took|Kept|already here/)
    await tab.press('Escape')
    await tab.skipSplash()
  }
}
