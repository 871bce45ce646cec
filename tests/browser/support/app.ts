import { test as base, expect } from '@playwright/test'
import { hostSite } from '#scripts/host.ts'
import { BROWSER_LOCALES, servePseudoLanguage, TESTED_LANGUAGES, translator } from './languages.ts'

export const X_WINS = [1, 4, 2, 5, 3]
export const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]

/** One tab of Crosshatch, driven by the names that a person or a screen reader would use. They are given in English. */
export class App {
  constructor(page, url, language = 'en') {
    this.say = translator(language)
    this.page = page
    this.url = url
    this.status = page.getByRole('status')
    this.alert = page.getByRole('alert')
    this.dialog = page.getByRole('dialog')
    this.score = page.getByRole('list', { name: this.say('Score') })
  }

  button = (name) => this.page.getByRole('button', { name: this.say(name), exact: true })
  square = (name) => this.page.locator(`[data-square="${name}"]`)
  press = async (...keys) => {
    for (const key of keys) await this.page.keyboard.press(String(key))
  }

  isIn = (path) =>
    expect(this.page.locator('html')).toHaveAttribute('data-state', new RegExp(`(^| )${path}( |$)`))

  /** The board in reading order, such as `X...O....`. */
  marks = () =>
    this.page.$$eval('[data-square]', (all) => all.map((square) => square.dataset.mark || '.').join(''))
  hasMarks = (marks) =>
    expect
      .poll(this.marks)
      .toMatch(marks instanceof RegExp ? marks : new RegExp(`^${marks.replaceAll('.', '\\.')}$`))

  /** Also waits for a link in the address to be read, until when the table shows the game from before it. */
  async skipSplash() {
    await this.isIn('game.running')
    await this.press('Shift')
    await expect(this.page.locator('html')).not.toHaveAttribute('data-state', /splash|link\.reading/)
    return this
  }

  async open(hash = '') {
    await this.page.goto(this.url + hash)
    return this.skipSplash()
  }

  async reload() {
    await this.page.reload()
    await this.skipSplash()
  }

  async play(...squares) {
    for (const name of squares) await this.square(name).click()
  }

  /** Chooses a row of the menu, and then presses any buttons that lead on from what it opens. */
  async choose(item, ...buttons) {
    await this.button('Menu').click()
    await this.page.getByRole('menu').getByText(this.say(item), { exact: true }).click()
    for (const name of buttons)
      await this.dialog.getByRole('button', { name: this.say(name), exact: true }).click()
  }

  /** Changes something in Settings, and closes it again. */
  async inSettings(change) {
    await this.choose('Settings')
    await change(this.page.getByRole('dialog', { name: this.say('Settings') }))
    await this.press('Escape')
    await this.isIn('overlay.closed')
  }

  chooseTheme = (name) =>
    this.inSettings((dialog) => dialog.getByRole('radio', { name: this.say(name) }).check())
  chooseLanguage = (name) =>
    this.inSettings(async (dialog) => {
      const value = await dialog.getByRole('option', { name: this.say(name) }).getAttribute('value')
      await dialog.getByRole('combobox', { name: this.say('Language') }).selectOption(value)
    })

  toggleSound = () =>
    this.inSettings((dialog) => dialog.getByRole('switch', { name: this.say('Sound') }).click())
  hasSound = (checked) =>
    this.inSettings((dialog) =>
      expect(dialog.getByRole('switch', { name: this.say('Sound') })).toBeChecked({ checked }),
    )

  openSetup = () => this.page.locator('.game-setup').click()

  async against(opponent) {
    await this.openSetup()
    await this.dialog
      .getByRole('group', { name: this.say('Opponent') })
      .getByRole('button', { name: this.say(opponent, { exact: false }) })
      .click()
  }

  async rename(...names) {
    await this.choose('Players and board')
    for (const [seat, name] of names.entries()) await this.dialog.getByRole('textbox').nth(seat).fill(name)
    await this.button('Done').click()
  }

  showsGamesPlayed = (count) =>
    expect(this.dialog.getByText('Games played').locator('..')).toHaveText(`Games played ${count}`)

  async hasPlayed(count) {
    await this.choose('Statistics')
    await this.showsGamesPlayed(count)
    await this.press('Escape')
    await this.isIn('overlay.closed')
  }

  /** Waits until the service worker has cached everything and taken charge of this tab. */
  isCached = () =>
    expect.poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated')

  /** Stops the page's timers, so that a passing state can be looked at. Call it before opening the page. */
  stopClock = async () => {
    await this.page.clock.install({ time: 0 })
    await this.page.clock.pauseAt(3_600_000)
  }
}

export const test = base.extend({
  /** `test.use({ hasRooms: true })` gives the host live rooms. */
  hasRooms: [false, { option: true }],
  /** `test.use({ language: 'ar' })` gives the browser that language. */
  language: ['en', { option: true }],
  locale: ({ language }, use) => use(BROWSER_LOCALES[language]),
  host: async ({ hasRooms }, use) => {
    const host = await hostSite({ rooms: hasRooms })
    await use(host)
    await host.stop()
  },
  /** Every test also fails on an uncaught error, a policy violation or a request to another origin. */
  app: async ({ page, context, host, language }, use) => {
    if (language === 'pseudo') await servePseudoLanguage(context)
    const faults = []
    context.on('weberror', (error) => faults.push(error.error().message))
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    )
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(request.url())
    })
    await use(Object.assign(new App(page, host.url, language), { faults }))
    expect(faults).toEqual([])
  },
  newTab: async ({ context, host, language }, use) =>
    use(async () => new App(await context.newPage(), host.url, language).open()),
})

/** Defines the same tests in each language: by default in English, in Arabic, and in a pseudo-language whose text is 40% longer. */
export function inEachLanguage(define, languages = TESTED_LANGUAGES) {
  for (const language of languages)
    test.describe(language, () => {
      test.use({ language })
      define(language)
    })
}

export { expect }
