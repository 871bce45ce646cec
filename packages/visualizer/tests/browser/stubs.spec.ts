import { expect, test } from '@playwright/test'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'
import { SHAPES } from '../../../../scripts/bench/shapes.ts'
import { openPage } from './support.ts'

test('a stub lights up when it is taken, and its name leads to its target', async ({ page }) => {
  const panel = await openPage(
    page,
    `window.actor = createActor(createMachine(${JSON.stringify(SHAPES.chain(60))}), { inspect: createVisualizer().inspect }).start()`,
  )
  const first = panel.locator('[data-state-id="state0"]')
  const stub = panel.locator('[data-from="state59"][data-to="state0"]')
  await expect(first).toBeInViewport()
  await page.evaluate(`for (let step = 0; step < 59; step++) actor.send({ type: 'NEXT' })`)
  await expect(first).not.toBeInViewport()
  await expect(stub).not.toHaveClass(/taken/)

  await stub.getByRole('button', { name: 'Go to state0' }).press('Enter')
  await expect(first).toBeInViewport()
  await expect(first.getByRole('button', { name: 'State state0' })).toBeFocused()

  await page.evaluate(`actor.send({ type: 'CANCEL' })`)
  await expect(stub).toHaveClass(/taken/)
  await panel.getByRole('button', { name: 'Legend' }).click()
  await expect(panel.getByRole('group', { name: 'Legend' })).toContainText('Short arrow')
  await expectAccessible(page, 'a chart with stubs')
})
