import { expect, test, X_WINS } from './support/app.ts'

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
  await app.button('Custom').click()
  await expect(app.dialog).toHaveAccessibleName('Boards')
  await doubleClick(app.dialog.getByRole('button', { name: 'Gomoku' }), app.square('h8'))
  await app.hasMarks(/^\.{225}$/)
})

test('quick clicks on different squares, and on Undo, all count', async ({ app, page }) => {
  await app.open()
  await app.play(1, 2)
  await app.square(3).hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await app.hasMarks('XOX......')
  await app.button('Undo').dblclick()
  await app.hasMarks('X........')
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
