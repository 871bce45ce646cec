import type { Driver } from '../journeys/driver.ts'
import { listJourneys, planJourneys } from '../journeys/index.ts'
import { expect, test } from './support/app.ts'

const playwrightDriver = ({ page, url, stopClock }): Driver => ({
  open: () => stopClock().then(() => page.goto(url)),
  click: (selector, hasText) => page.locator(selector, { hasText }).click(),
  type: (selector, text) => page.locator(selector).pressSequentially(text),
  tick: (ms) => page.clock.runFor(ms),
  inPage: (run) => page.evaluate(`(${run})(window)`),
  see: (selector, count, hasText) => expect(page.locator(selector, { hasText })).toHaveCount(count),
})

// Playwright loads this file once to list the tests and again in each worker, which inherits the plan.
process.env.JOURNEY_PLAN ??= JSON.stringify(planJourneys())

for (const { name, actions, usesServiceWorker } of listJourneys(JSON.parse(process.env.JOURNEY_PLAN))) {
  test.describe(() => {
    test.use({ serviceWorkers: usesServiceWorker ? 'allow' : 'block' })
    test(name, async ({ app }) => {
      const driver = playwrightDriver(app)
      for (const act of actions) await act(driver)
    })
  })
}
