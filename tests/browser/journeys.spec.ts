import { test } from './support/app.ts'
import { JOURNEYS, playwrightDriver } from './support/journeys.ts'

for (const { name, actions, usesServiceWorker } of JOURNEYS) {
  test.describe(() => {
    test.use({ serviceWorkers: usesServiceWorker ? 'allow' : 'block' })
    test(name, async ({ app }) => {
      const driver = playwrightDriver(app)
      for (const act of actions) await act(driver)
    })
  })
}
