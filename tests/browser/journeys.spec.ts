import type { Driver } from '../journeys/driver.ts'
import { JOURNEYS } from '../journeys/index.ts'
import { expect, test } from './support/app.ts'

const playwrightDriver = ({ page, url, stopClock }): Driver => ({
  open: () => stopClock().then(() => page.goto(url)),
  click: (selector, hasText) => page.locator(selector, { hasText }).click(),
  select: (selector, value) => page.selectOption(selector, value),
  type: (selector, text) => page.locator(selector).pressSequentially(text),
  tick: (ms) => page.clock.runFor(ms),
  inPage: (run) => page.evaluate(`(${run})(window)`),
  see: (selector, count, hasText) => expect(page.locator(selector, { hasText })).toHaveCount(count),
})

for (const { name, actions } of JOURNEYS) {
  test(name, async ({ app }) => {
    const driver = playwrightDriver(app)
    for (const act of actions) await act(driver)
  })
}
