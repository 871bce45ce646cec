// Cypress cannot block the service worker. These tests show that the journeys hold under its conditions.
import { expect, test } from './support/app.ts'
import { JOURNEYS, playwrightDriver } from './support/journeys.ts'

test.use({ serviceWorkers: 'allow' })

// Only the app's chart hears from the worker.
for (const { name, actions } of JOURNEYS.filter(({ name }) => name.startsWith('app: '))) {
  test(`with the service worker in control, ${name}`, async ({ app }) => {
    const driver = playwrightDriver(app)
    const [open, ...rest] = actions
    await open(driver)
    await app.isCached()
    for (const act of rest) await act(driver)
  })
}

test('the worker does not claim the runner’s own page', async ({ app, context }) => {
  // Cypress serves its page at this path of the app's origin. `npm run test:cypress` hosts the app as these tests do.
  const address = new URL('/__/', app.url).href
  const runner = await context.newPage()
  await runner.route(address, (route) => route.fulfill({ body: 'Cypress', contentType: 'text/html' }))
  await runner.goto(address)
  await app.open()
  await app.isCached()
  expect(await runner.evaluate(() => navigator.serviceWorker.controller)).toBeNull()
})
