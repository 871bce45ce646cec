import { expect, test, X_WINS } from './support/app.ts'

// double-clicks.spec.ts tries every button. These are the surfaces that are not buttons, and the repeats that count.

/** Clicks a control, waits for what replaces it, and makes the second click of a double click in the same place. */
async function doubleClick(control, replacement) {
  const { mouse } = control.page()
  await control.click()
  await replacement.waitFor()
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}

test('the second click of a double click does not press what has taken the place of the first', async ({
  app,
  page,
}) => {
  await app.open()
  await app.choose('End play')
  await doubleClick(app.button('Play again'), app.square(5))
  await app.hasMarks('.........')

  await app.square(1).click({ button: 'right' })
  await doubleClick(page.getByRole('menuitem', { name: 'New game' }), app.square(5))
  await app.hasMarks('.........')

  await doubleClick(app.button('Classic · vs Friend'), app.dialog)
  await app.button('Gomoku').click()
  await doubleClick(app.dialog.getByRole('button', { name: /^A friend/ }), app.square('h8'))
  await app.hasMarks(/^\.{225}$/)
})

test('quick clicks on different squares, and on Undo, Redo and Previous move, all count', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(1, 2)
  await app.square(3).hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await app.hasMarks('XOX......')
  await app.button('Undo').dblclick()
  await app.hasMarks('X........')
  await app.button('Redo').dblclick()
  await app.hasMarks('XOX......')
  await app.play(4, 5, 6, 7)
  await app.button('Review').click()
  await app.button('Next move').focus()
  await expect(page.getByRole('progressbar')).toBeHidden()
  await app.press(...Array(7).fill('ArrowRight'))
  await app.hasMarks('XOXOXOX..')
  await app.button('Previous move').dblclick()
  await app.hasMarks('XOXOX....')
})

test('a triple click is one press, but someone who keeps clicking gets through', async ({ app, page }) => {
  await app.stopClock()
  await app.open()
  await app.square(5).click()
  await app.press('Control+z')
  await page.mouse.down({ clickCount: 3 })
  await page.mouse.up({ clickCount: 3 })
  await app.hasMarks('.........')
  await page.clock.fastForward(500)
  await page.mouse.down({ clickCount: 3 })
  await page.mouse.up({ clickCount: 3 })
  await app.hasMarks('....X....')

  // This comes last, because the panel moves the board from under the pointer.
  await app.button('Statechart').click({ clickCount: 3 })
  await app.isIn('panel.shown')
})

test('the panel sends an event for every click', async ({ app, page }) => {
  await app.open()
  await app.play(1, 2, 3)
  await app.button('Statechart').click()
  await page.locator('.drawn-button').first().waitFor()
  await app.button('UNDO').dblclick()
  await app.hasMarks('X........')
})

test('two quick presses of Enter both count', async ({ app }) => {
  await app.stopClock()
  await app.open()
  await app.button('Hint').click()
  await app.isIn('coach.hinting')
  await app.button('Hint').press('Enter')
  await app.isIn('coach.idle')
  await app.press('Enter')
  await app.isIn('coach.hinting')
})

test('a double click outside a dialog closes it and places no mark, and one in a text box selects a word', async ({
  app,
  page,
}) => {
  // The board is then wider than the dialog.
  await page.setViewportSize({ width: 1800, height: 1200 })
  await app.open('#/?board=gomoku')
  const { x, y, width, height } = await app.square('a1').boundingBox()
  await app.choose('Players and board')
  const name = app.dialog.getByRole('textbox', { name: 'Your name' })
  await name.fill('Ann Lee')
  await name.dblclick({ position: { x: 24, y: 20 } })
  await page.keyboard.type('Jo')
  await expect(name).toHaveValue(/^Jo ?Lee$/)

  await page.mouse.dblclick(x + width / 2, y + height / 2)
  await app.isIn('overlay.closed')
  await app.hasMarks(/^\.{225}$/)
})

test('a double click on the wheel spins it and does not stop it', async ({ app, page }) => {
  await app.stopClock()
  await app.open('#/wheel')
  await page.locator('.quick canvas').dblclick()
  await expect(app.button('Stop')).toBeEnabled()
})

test('in Rulebound a double click moves twice, undoes twice, and paints nothing on opening the editor', async ({
  app,
  page,
}) => {
  await app.stopClock()
  await app.open('#/rulebound')
  await app.button('Right').dblclick()
  await app.button('Undo').dblclick()
  await expect(app.button('Undo')).toBeDisabled()
  await app.button('Redo').click()
  await expect(app.button('Redo')).toBeEnabled()

  await app.button('Levels').click()
  await doubleClick(app.button('New level'), page.getByRole('textbox', { name: 'Name' }))
  await expect(app.button('Undo')).toBeDisabled()
})

test('a double click on the wrong mark in the daily puzzle takes it back, and counts no second miss', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime('2026-12-07T12:00Z')
  await app.open('#/?daily=2026-12-07')
  const wrong = app.dialog.locator('[data-square="a1"]')
  await wrong.click()
  await expect(app.button('Try again')).toBeVisible()
  await wrong.dblclick()
  await expect(wrong).toHaveAttribute('data-mark', '')
  await expect(app.button('Hint')).toBeEnabled()
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

  test('quick taps on neighbouring squares count, and so do the two that aim and place', async ({ app }) => {
    await app.stopClock()
    await app.open('#/?board=gomoku')
    for (const name of ['h8', 'h9', 'h9', 'i9', 'i9']) await app.square(name).tap()
    await expect(app.square('h9')).toHaveAttribute('data-mark', 'X')
    await expect(app.square('i9')).toHaveAttribute('data-mark', 'O')
  })

  for (const count of [1, 2])
    test(`a double tap is one press and a later tap is another, if the browser counts each as ${count}`, async ({
      app,
      page,
    }) => {
      await page.addInitScript(
        (count) => Object.defineProperty(UIEvent.prototype, 'detail', { get: () => count }),
        count,
      )
      await app.stopClock()
      await app.open()
      for (const x of [10, 40]) await app.button('Hint').tap({ position: { x, y: 20 } })
      await app.isIn('coach.hinting')
      await page.clock.fastForward(500)
      await app.button('Hint').tap()
      await app.isIn('coach.idle')
    })
})

test('a held Enter presses Play again and places no mark', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS)
  await expect(app.button('Play again')).toBeFocused()
  await page.keyboard.down('Enter')
  await expect(page.locator('[data-square]:focus')).toBeVisible()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await app.hasMarks('.........')
  await app.press('Enter')
  await app.hasMarks(/X/)
})

test('a double click guesses a letter in Hangman, and on the last Guess opens nothing', async ({
  app,
  page,
}) => {
  await app.open('#/hangman')
  await app.choose('Your own words')
  await app.dialog.getByRole('textbox').fill('cat')
  await app.button('Use these').click()
  await app.button('Start').click()

  const letters = page.getByRole('listbox', { name: 'Letters' }).getByRole('option')
  await letters.getByText('C').dblclick()
  await expect(letters).toHaveCount(25)
  await app.press('a')
  await letters.getByText('T').click()
  await doubleClick(app.button('Guess'), app.button('Start'))
  await expect(app.status).toContainText('You win')
  await app.isIn('overlay.closed')
})
