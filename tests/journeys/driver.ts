/** All that a journey needs from a browser. Playwright's methods return promises; Cypress's queue commands. */
export interface Driver {
  /** Opens the app as a first visit, with the page's timers stopped. */
  open(): unknown
  click(selector: string, text?: string): unknown
  type(selector: string, text: string): unknown
  /** Lets the page's timers run for this long. */
  tick(ms: number): unknown
  /** Runs a function, which may not use anything around it, on the page's window. */
  inPage(run: (window: Window & typeof globalThis) => unknown): unknown
  /** Waits until this many elements match, and fails if they never do. */
  see(selector: string, count: number, text?: string): unknown
}

export type Action = (driver: Driver) => unknown

export interface Journey {
  name: string
  usesServiceWorker: boolean
  actions: Action[]
}

export const click =
  (selector: string, text?: string): Action =>
  (driver) =>
    driver.click(selector, text)
export const type =
  (selector: string, text: string): Action =>
  (driver) =>
    driver.type(selector, text)
export const tick =
  (ms: number): Action =>
  (driver) =>
    driver.tick(ms)
export const inPage =
  (run: Parameters<Driver['inPage']>[0]): Action =>
  (driver) =>
    driver.inPage(run)
export const see =
  (selector: string, count = 1): Action =>
  (driver) =>
    driver.see(selector, count)

export const hear =
  (text: string): Action =>
  (driver) =>
    driver.see('[role="status"]', 1, text)

export const openMenu = click('button[aria-label="Menu"]')
export const fromMenu = (item: string): Action[] => [openMenu, click('[role="menu"] button', item)]
export const playSquare = (name: number): Action => click(`[data-square="${name}"]`)
export const chooseOpponent = (value: string): Action[] => [
  click('.game-setup'),
  click(`[data-opponent="${value}"]`),
]
