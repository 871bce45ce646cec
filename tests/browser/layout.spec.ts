import { expect, inEachLanguage, test, X_WINS } from './support/app.ts'
import { BROWSER_LOCALES } from './support/languages.ts'

const SIZES = [
  [320, 480],
  [360, 640],
  [375, 710],
  [390, 844],
  [500, 500],
  [620, 500],
  [640, 360],
  [700, 540],
  [768, 1024],
  [844, 390],
  [1024, 768],
  [1440, 900],
  [2560, 700],
  [3840, 2160],
]

/** What is wrong with the page's layout: scrolling, or parts that leave the window or lie on each other. */
const faults = (page) =>
  page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll(
        '.board, .score li, .status strong, .status p, .game-setup, .actions .button, .tools > *, .brand',
      ),
    ]
      .filter((part) => part.checkVisibility({ opacityProperty: true }))
      .map((part) => ({ name: part.className || part.textContent, box: part.getBoundingClientRect(), part }))
    const { scrollWidth, scrollHeight } = document.documentElement
    const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['scrolls'] : []
    for (const [index, { name, box, part }] of parts.entries()) {
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        found.push(`${name} is outside`)
      if (part.matches('button') && Math.min(box.width, box.height) < 43.9) found.push(`${name} is small`)
      if (parseFloat(getComputedStyle(part).fontSize) < 12) found.push(`${name} has small text`)
      if (part.scrollWidth > part.clientWidth + 1) found.push(`${name} overflows`)
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left)
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top)
        if (across > 1 && down > 1) found.push(`${name} is on ${other.name}`)
      }
    }
    return found
  })

/** The words in a menu or a dialog that stick out of their control, or out of its sides. */
const findClipped = (surface) =>
  surface.evaluate((root) => {
    const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const found = []
    while (words.nextNode()) {
      const { parentElement, textContent } = words.currentNode
      if (!textContent.trim() || parentElement.closest('.unseen, option')) continue
      const range = document.createRange()
      range.selectNode(words.currentNode)
      const text = range.getBoundingClientRect()
      const holders = [root, parentElement.closest('button, label') ?? root]
      const boxes = holders.map((holder) => holder.getBoundingClientRect())
      if (boxes.some((box) => text.left < box.left - 1 || text.right > box.right + 1)) found.push(textContent)
      if (holders[1] !== root && text.height > boxes[1].height + 1) found.push(textContent)
    }
    return found
  })

function expectCentred({ x, y, width, height }, [across, down]) {
  expect.soft(Math.abs(x + width / 2 - across / 2)).toBeLessThan(1.5)
  expect.soft(Math.abs(y + height / 2 - down / 2)).toBeLessThan(1.5)
}

inEachLanguage(() => {
  for (const [moment, moves] of [
    ['in play', [5]],
    ['after a win', X_WINS],
  ]) {
    test(`${moment}, with long names, the board is square, centred and whole at every size`, async ({
      app,
      page,
    }) => {
      await app.open()
      await app.rename('W'.repeat(60), '名'.repeat(60))
      await app.play(...moves)
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height })
        const board = await page.locator('.board').boundingBox()
        expect.soft(await faults(page), `${width} x ${height}`).toEqual([])
        expect.soft(board.width).toBeCloseTo(board.height, 0)
        expect.soft(board.width / Math.min(width, height), `${width} x ${height}`).toBeGreaterThan(0.55)
        expectCentred(board, [width, height])
      }
    })
  }

  test('every dialog is centred and whole', async ({ app, page }) => {
    await app.open()
    await app.play(...X_WINS)
    for (const size of [
      [320, 480],
      [640, 360],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width: size[0], height: size[1] })
      for (const name of ['About', 'Statistics', 'Players and board', 'Settings', 'More games']) {
        await app.choose(name)
        await expect(app.dialog).toBeInViewport({ ratio: 1 })
        expectCentred(await app.dialog.boundingBox(), size)
        await app.press('Escape')
      }
    }
  })

  test('nothing in the menu or its dialogs is clipped on the smallest phone', async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 480 })
    await app.open()
    await app.button('Menu').click()
    expect.soft(await findClipped(page.getByRole('menu'))).toEqual([])
    for (const path of [['Settings'], ['Players and board', 'Custom'], ['Invite a friend'], ['Past games']]) {
      await app.press('Escape')
      await app.choose(...path)
      expect.soft(await findClipped(app.dialog), path[0]).toEqual([])
    }
  })
}, Object.keys(BROWSER_LOCALES))
