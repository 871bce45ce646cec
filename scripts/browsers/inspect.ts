import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { toExpression, type Browser, type Size } from './browser.ts'
import { findLayoutFaults } from './faults.ts'
import { waitUntil } from './wait.ts'

/** Runs in the page. It lets a frame pass, and says whether the page has this size and nothing left to lay out. */
async function isSettled({ width, height }: Size): Promise<boolean> {
  // A resize observer reports after the frame's layout, and what it changes is laid out in the next.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  return innerWidth === width && innerHeight === height && document.fonts.status === 'loaded'
}

export async function resize(browser: Browser, size: Size): Promise<void> {
  await browser.resize(size)
  await waitUntil(`a page of ${size.width}x${size.height}`, () =>
    browser.evaluate(toExpression(isSettled, [size])),
  )
}

/** Lists what is wrong with the screen at one size, and saves a picture of it if there is a file for one. */
export async function inspect(browser: Browser, size: Size, file?: string): Promise<string[]> {
  await resize(browser, size)
  const faults = await browser.evaluate(
    `[...${toExpression(findLayoutFaults, [])}, ...new Set(mishaps.splice(0))]`,
  )
  if (file) {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, await browser.screenshot())
  }
  return faults as string[]
}
