import { expect } from '@playwright/test'

/** Runs in the page: whether a person can see the middle of an element without scrolling. */
function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect()
  const hit = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2)
  return element.contains(hit) || (element instanceof SVGElement && Boolean(hit?.closest('svg')))
}

async function expectInSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.95 })
  await expect.poll(() => locator.evaluate(isInSight), { message: `${locator} is in sight` }).toBe(true)
}

const TASKS = [
  [/PLAY button that is not dimmed/, '[data-event="PLAY"] button:not([data-dimmed])'],
  [/dimmed PLAY button/, '[data-event="PLAY"] button[data-dimmed]'],
  [/Press SKIP/, '[data-event="SKIP"] button'],
  [/Press NEW_GAME/, '[data-event="NEW_GAME"] button'],
]

/** Does each step as it is worded, never scrolling, and returns the words of each. */
export async function followWalkthrough(panel) {
  const box = panel.getByRole('group', { name: 'Walk-through' })
  const words = box.getByRole('paragraph')
  const pointed = panel.locator('[data-pointed-at]')
  const read = []
  while (await box.isVisible()) {
    await expectInSight(words)
    await expectInSight(pointed)
    const text = await words.innerText()
    read.push(text)
    const [, button] = TASKS.find(([pattern]) => pattern.test(text)) ?? []
    if (button) {
      await expectInSight(panel.locator(button).first())
      await panel.locator(button).first().click()
      await expect(words).not.toHaveText(text)
      continue
    }
    if (text.includes('Press an event’s button')) {
      await pointed.locator('button:not([data-dimmed])').first().click()
    } else if (text.includes('Press one to read its code')) {
      await pointed.click()
      await expect(panel.getByRole('group', { name: 'Source', exact: true })).toBeInViewport()
    } else if (text.includes('Drag History')) {
      const slider = panel.getByRole('slider', { name: 'History' })
      await expectInSight(slider)
      await slider.press('Home')
      await expect(slider).toHaveValue('0')
    }
    await expectInSight(words)
    await box.getByRole('button', { name: /^(Next|Done)$/ }).click()
  }
  return read
}

export const SIZES = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
]
