import { expect, test } from './support/app.ts'

test('Ultimate shows and says where a move sends the other player', async ({ app, page }) => {
  const framed = () =>
    page
      .locator('.small-boards > div')
      .evaluateAll((boards) =>
        boards.flatMap((board, at) => (board.querySelector('.destination') ? [at + 1] : [])),
      )
  await app.open('#/?board=ultimate&moves=55,51,15,52,25,53,35')
  await app.square(73).hover()
  await expect.poll(framed).toEqual([3])
  await expect(app.square(73)).toHaveAccessibleName(/sends X to the top right board/)
  await app.square(76).focus()
  await app.press('ArrowLeft')
  await expect.poll(framed).toEqual([1, 2, 3, 4, 6, 7, 8, 9])
  await expect(app.square(75)).toHaveAccessibleName(/lets X play in any open board/)
})

test('a move changes only its own square and the one played before', async ({ app, page }) => {
  await app.open('#/?board=gomoku&moves=h8')
  await app.square('a1').focus()
  const changed = await page.getByRole('grid').evaluateHandle((grid) => {
    const names = new Set()
    const note = ({ target }) => names.add(target.closest('button')?.dataset.square)
    new MutationObserver((changes) => changes.forEach(note)).observe(grid, {
      subtree: true,
      childList: true,
      attributes: true,
    })
    return names
  })
  await app.play('a1')
  await expect(app.square('a1')).toHaveAttribute('data-mark', 'O')
  expect(await changed.evaluate((names) => [...names].sort())).toEqual(['a1', 'h8'])
})

/** Aims at every square in turn, and lists those for which anything is amiss. */
async function aimEverywhere() {
  const squares = [...document.querySelectorAll('[data-square]')]
  const place = document.querySelector('.ledge button')
  const boxOf = (element) => element.getBoundingClientRect()
  const grid = document.querySelector('[role=grid]')
  const before = boxOf(grid)
  const isOnTop = (element) => {
    const { x, y, width, height } = boxOf(element)
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
  const faults = []
  for (const square of squares) {
    square.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }))
    square.click()
    await Promise.resolve()
    const [button, board] = [boxOf(place), boxOf(grid)]
    const checks = {
      aimed: square.matches('.aimed[data-mark=""]') && !place.disabled,
      reachable: isOnTop(square) && isOnTop(place),
      outside: button.top >= board.bottom || button.left >= board.right,
      large: Math.min(button.width, button.height) >= 44,
      still: JSON.stringify(board) === JSON.stringify(before),
    }
    for (const [check, holds] of Object.entries(checks))
      if (!holds) faults.push(`${square.dataset.square}: ${check}`)
  }
  return faults
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 640, height: 360 },
]) {
  test.describe(`on a phone of ${viewport.width} x ${viewport.height}`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport })

    for (const board of ['gomoku', 'ultimate', '19x19x5', '8x8x4', '19x3x3', '3x19x3']) {
      test(`Place covers no square of ${board}, whichever is aimed at`, async ({ app, page }) => {
        await app.open(`#/?board=${board}`)
        await expect(app.button('Place here')).toBeDisabled()
        expect(await page.evaluate(aimEverywhere)).toEqual([])
      })
    }

    test('a tap on another square moves the aim, and a large square needs none', async ({ app, page }) => {
      await app.open('#/?board=gomoku')
      await app.square('h7').tap()
      await app.square('h13').tap()
      await app.hasMarks(/^\.+$/)
      await page.goto('about:blank')
      await app.open('#/?board=4x4x3')
      await app.square('a1').tap()
      await expect(app.square('a1')).toHaveAttribute('data-mark', 'X')
      await expect(app.button('Place here')).toBeHidden()
    })
  })
}
