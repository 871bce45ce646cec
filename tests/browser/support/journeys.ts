import type { Driver } from '../../journeys/driver.ts'
import { listJourneys, planJourneys } from '../../journeys/index.ts'
import { expect } from './app.ts'

export const playwrightDriver = ({ page, url, stopClock }): Driver => ({
  open: () => stopClock().then(() => page.goto(url)),
  click: (selector, hasText) => page.locator(selector, { hasText }).click(),
  type: (selector, text) => page.locator(selector).pressSequentially(text),
  tick: (ms) => page.clock.runFor(ms),
  inPage: (run) => page.evaluate(`(${run})(window)`),
  see: (selector, count, hasText) => expect(page.locator(selector, { hasText })).toHaveCount(count),
})

// Playwright loads this file once to list the tests and again in each worker, which inherits the plan.
process.env.JOURNEY_PLAN ??= JSON.stringify(planJourneys())

export const JOURNEYS = listJourneys(JSON.parse(process.env.JOURNEY_PLAN))
