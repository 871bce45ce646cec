import { expect } from '@playwright/test'
import axe from 'axe-core'

/** axe with a timer of its own, so that it also runs while a test has stopped the page's clock. */
const AXE = `((setTimeout) => { ${axe.source}\n})((run, delay) => void scheduler.postTask(run, { delay }))`

/** Runs every axe-core rule on the page as it stands, light and dark. */
export async function expectAccessible(page, state) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE)
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], preload: false }),
    )
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    )
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([])
  }
}
