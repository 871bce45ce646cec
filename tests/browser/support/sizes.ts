import { expect } from '@playwright/test'

const WINDOWS = [
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 1440, height: 900 },
]

/** What cannot be large enough, each with its other way to act or to read. */
const EXEMPT = [
  // A touch aims at a square of a large board, and a full-size button places the mark.
  '[data-square]:nth-child(n + 10), [data-square]:nth-last-child(n + 10)',
  // The words on a level's tiles are as large as its cells allow. The list of rules and Text repeat them.
  '.puzzle svg text',
].join()

/** Runs in the page, and describes every target under 44 px and all text under 12 px, as they are drawn. */
function findSmallThings(exempt) {
  const root = [...document.querySelectorAll('dialog[open], [role=menu]')].at(-1) ?? document.body
  const counts = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(`.unseen, ${exempt}`)
  const name = (element) =>
    `${element.localName}.${element.classList} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}"`
  const found = new Set()

  for (const control of root.querySelectorAll(
    'a[href], button, input, select, textarea, summary, [role=option]',
  )) {
    if (!counts(control)) continue
    const isTicked = control.matches('[type=checkbox], [type=radio], [type=file]')
    const { width, height } = ((isTicked && control.closest('label')) || control).getBoundingClientRect()
    if (Math.min(width, height) < 43.9)
      found.add(`${name(control)} is ${Math.round(width)} x ${Math.round(height)}`)
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode
    if (!data.trim() || !counts(element)) continue
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 }
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b)
    if (size < 11.95) found.add(`${name(element)} has ${size.toFixed(1)} px text`)
  }
  for (const size of window.canvasTextSizes ?? [])
    if (size < 11.95) found.add(`a canvas has ${size.toFixed(1)} px text`)
  return [...found]
}

export const listSmallThings = (page) => page.evaluate(findSmallThings, EXEMPT)

/** Records the size on screen of the text that is drawn on any canvas. Call it before opening the page. */
export const watchCanvasText = (page) =>
  page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D
    const { fillText } = prototype
    prototype.fillText = function (...args) {
      const { a, b } = this.getTransform()
      const scale = (Math.hypot(a, b) * this.canvas.clientWidth) / this.canvas.width
      if (scale) window.canvasTextSizes?.push(parseFloat(/[\d.]+px/.exec(this.font)[0]) * scale)
      fillText.apply(this, args)
    }
  })

/** Checks what is on screen in a phone held both ways and on a desktop, where it leaves the window. */
export async function expectLargeEnough(page, screen) {
  for (const size of WINDOWS) {
    await page.evaluate(() => (window.canvasTextSizes = []))
    await page.setViewportSize(size)
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    expect.soft(await listSmallThings(page), `${screen} at ${size.width} px`).toEqual([])
  }
}
