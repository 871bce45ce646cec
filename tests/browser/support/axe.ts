import { expect } from '@playwright/test'
import axe from 'axe-core'

/** Runs every axe-core rule on the page as it stands, light and dark. */
export async function expectAccessible(page, state) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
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

/** Keeps the page's timers of this many milliseconds from ever firing. Axe needs the others. */
export const holdTimers = (page, least, most = least) =>
  page.addInitScript(
    ([least, most]) => {
      const real = setTimeout
      window.setTimeout = (run, ms, ...rest) => (ms >= least && ms <= most ? 0 : real(run, ms, ...rest))
    },
    [least, most],
  )
