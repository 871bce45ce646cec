import { expect, test } from '@playwright/test'
import { followWalkthrough, SIZES } from './followWalkthrough.ts'
import { openPage } from './support.ts'

const DOOR = `{
  id: 'door',
  initial: 'shut',
  states: { shut: { on: { OPEN: { guard: 'isUnlocked', target: 'open' } } }, open: { on: { SHUT: 'shut' } } },
}, { guards: { isUnlocked: () => true } }`

async function explain(page, machine) {
  const panel = await openPage(
    page,
    `createActor(createMachine(${machine}), { inspect: createVisualizer().inspect }).start()`,
  )
  await panel.getByRole('button', { name: 'Walk-through' }).click()
  return panel
}

for (const size of SIZES)
  test(`at ${size.width}x${size.height}, each step can be done as it is worded`, async ({ page }) => {
    await page.setViewportSize(size)
    const steps = await followWalkthrough(await explain(page, DOOR))
    expect(steps.join(' ')).toMatch(/Each box.*Press an event.*Press one to read.*Drag History/)
  })

test('no step asks for what a chart does not have', async ({ page }) => {
  const panel = await explain(page, `{ initial: 'still', states: { still: {} } }`)
  const box = panel.getByRole('group', { name: 'Walk-through' })
  await expect(panel.locator('[data-pointed-at]')).toHaveAttribute('data-state-id', 'still')
  for (const position of [2, 3, 4]) {
    await box.getByRole('button', { name: 'Next' }).click()
    await expect(box).toContainText(`${position} of 4`)
    await expect(box).not.toContainText(/Press|Drag/)
  }
})

test('a step that finds its target late does not scroll away from what the person has opened', async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 })
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  const panel = await openPage(
    page,
    `window.start = () => createActor(createMachine({ initial: 'shut', states: { shut: {} } }), { inspect }).start()
    const { inspect } = createVisualizer()`,
  )
  // The walk-through begins before the chart is drawn, and looks again only when the clock runs.
  await panel.getByRole('button', { name: 'Walk-through' }).click()
  await page.evaluate('void start()')
  await page.clock.runFor(10)
  await panel.getByRole('button', { name: 'State shut' }).click()
  const source = panel.getByRole('group', { name: 'Source', exact: true })
  await expect(source).toBeInViewport()
  const place = await source.boundingBox()
  await page.clock.runFor(1000)
  expect(await source.boundingBox()).toEqual(place)
})
