import { findNamePattern, readTranslations } from '../names.ts'
import { toExpression, type Browser, type Point } from './browser.ts'
import { waitUntil } from './wait.ts'

/** A part of the tour, which begins as a first visit. */
export interface Route {
  walk(visitor: Visitor): Promise<void>
  needs?: ('classroom' | 'serviceWorker' | 'heldTimers')[]
}

/** Runs in the page, and clicks the first control of the uppermost dialog or menu that has such a name. */
function clickNamed(selector: string, pattern: string): boolean {
  const root = [...document.querySelectorAll('dialog[open], [role=menu]')].at(-1) ?? document
  const control = [...root.querySelectorAll(`:is(${selector}):not(:disabled, [aria-disabled=true])`)].find(
    (each) =>
      each.checkVisibility() &&
      [
        each.ariaLabel ?? '',
        each.textContent,
        ...Array.from(each.childNodes, (part) => part.textContent ?? ''),
      ].some((name) => new RegExp(pattern).test(name)),
  )
  if (control instanceof HTMLElement) control.click()
  else control?.dispatchEvent(new MouseEvent('click', { bubbles: true }))
  return control !== undefined
}

/** Runs in the page. From now on the games' clock moves only here, by a second for each frame. */
async function passSeconds(seconds: number): Promise<void> {
  let now = performance.now()
  performance.now = () => now
  for (let second = 0; second < seconds; second++) {
    now += 1000
    await new Promise(requestAnimationFrame)
  }
}

/** Runs in the page. Unless the selector matches already, it fires the oldest of the held timers. */
function matchOrFireTimer(selector: string): boolean {
  if (document.querySelector(selector)) return true
  for (const [id, callback] of [...window.heldTimers].slice(0, 1)) {
    window.heldTimers.delete(id)
    callback()
  }
  return false
}

/** Uses the site in any browser and language. Controls are found by their English names. */
export class Visitor {
  readonly #translations: Record<string, string>

  constructor(
    readonly browser: Browser,
    readonly url: string,
    language: string,
    readonly inspect: (screen: string) => Promise<void>,
  ) {
    this.#translations = readTranslations(language)
  }

  /** Calls a function in the page. It may not use anything around it. */
  run<Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return this.browser.evaluate(toExpression(run, args)) as Promise<Awaited<Result>>
  }

  has(selector: string): Promise<boolean> {
    return this.run((wanted) => document.querySelector(wanted) !== null, selector)
  }

  async see(selector: string): Promise<void> {
    await waitUntil(selector, () => this.has(selector))
  }

  reach(state: string): Promise<void> {
    return this.see(`html[data-state~="${state}"]`)
  }

  /** Checks the screen at every size, once `selector` shows that it is there. */
  async look(screen: string, selector: string): Promise<void> {
    await this.see(selector)
    await this.inspect(screen)
  }

  /** Checks the dialog that is opening, and closes it. */
  async lookAtDialog(screen: string, content = '*'): Promise<void> {
    await this.look(screen, `dialog[open] :is(${content})`)
    await this.closeDialog()
  }

  async closeDialog(): Promise<void> {
    await this.click('Close')
    await this.see('body:not(:has(dialog[open]))')
  }

  /** Loads the page afresh, and skips the splash. */
  async open(hash = ''): Promise<void> {
    await this.browser.goto('about:blank')
    await this.browser.goto(this.url + hash)
    await this.reach('game.running')
    if (await this.has('html[data-state~=splash]')) await this.browser.press('q')
    await this.see('html:not([data-state~=splash], [data-state~="link.reading"])')
  }

  /** Changes the address without loading the page again, as a link does. */
  async follow(hash: string): Promise<void> {
    await this.run((next) => void (location.hash = next), hash)
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const pattern = findNamePattern(name, this.#translations)
      if (!pattern) throw new Error(`No message reads "${name}".`)
      await waitUntil(`"${name}"`, () => this.run(clickNamed, 'button, a, label, summary', pattern.source))
    }
  }

  async clickOn(selector: string): Promise<void> {
    await waitUntil(selector, () => this.run(clickNamed, selector, ''))
  }

  choose(item: string): Promise<void> {
    return this.click('Menu', item)
  }

  async play(...squares: (string | number)[]): Promise<void> {
    for (const square of squares) await this.clickOn(`[data-square="${square}"]`)
  }

  /** Clicks with the browser's own mouse, where the other methods only send the page an event. */
  async useMouse(selector: string, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.see(selector)
    const centre = await this.run((wanted): Point => {
      const { x, y, width, height } = document.querySelector(wanted)?.getBoundingClientRect() ?? new DOMRect()
      return { x: x + width / 2, y: y + height / 2 }
    }, selector)
    await this.browser.clickAt(centre, button)
  }

  /** Gives values to the fields that match, in order. A file field gets a file with that text. */
  async fill(selector: string, ...values: string[]): Promise<void> {
    await this.see(selector)
    await this.run(
      (wanted, texts) => {
        const fields = [...document.querySelectorAll<HTMLInputElement>(wanted)]
        for (const [index, field] of fields.slice(0, texts.length).entries()) {
          const text = texts[index] ?? ''
          if (field.type === 'file') {
            const transfer = new DataTransfer()
            transfer.items.add(new File([text], 'file.txt'))
            field.files = transfer.files
          } else field.value = text
          for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
        }
      },
      selector,
      values,
    )
  }

  async fireTimersUntil(selector: string): Promise<void> {
    await waitUntil(selector, () => this.run(matchOrFireTimer, selector))
  }

  /** Stops the clock of the games that run in real time, and moves it on. */
  passSeconds(seconds: number): Promise<void> {
    return this.run(passSeconds, seconds)
  }
}
