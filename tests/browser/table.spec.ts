import { expect, test, X_WINS } from './support/app.ts'

test('two taps start a game against the computer, and beating it offers the next level', async ({
  app,
  page,
}) => {
  // X has two ways to win, and O is to move.
  await app.open('#/?moves=1,2,5,9,7')
  await app.against('Easy')
  await app.isIn('overlay.closed')
  await expect(app.score.getByRole('listitem')).toHaveText(['You: 0', 'Pip Easy: 0', 'Ties 0'])
  await expect(app.status).toContainText('Your turn')
  await app.play((await app.marks())[2] === '.' ? 3 : 4)
  await expect(app.status).toContainText(/X wins!\s*You win!/)
  await expect(page.locator('.seat.X [data-mood]')).toHaveAttribute('data-mood', 'cheering')
  await expect(page.locator('.seat.O [data-mood]')).toHaveAttribute('data-mood', 'sulking')

  await app.button('Next level Medium').click()
  await app.hasMarks('.........')
  await expect(app.button('Classic · vs Medium')).toBeVisible()
})

test('after a game, Enter plays again unless the player has tabbed to a control', async ({ app, page }) => {
  async function win() {
    await app.press(...X_WINS)
    await expect(app.button('Play again')).toBeFocused()
  }
  async function playAgain() {
    await app.press('Enter')
    await app.hasMarks('.........')
    await expect(page.locator('[data-square]:focus')).toHaveCount(1)
  }
  await app.open()
  for (const name of ['Undo', 'Classic · vs Friend', 'Menu']) {
    await app.button(name).focus()
    await win()
    await playAgain()
  }
  for (const target of [app.square(9), app.button('Redo'), page.locator('.table')]) {
    await win()
    await target.click({ force: true, position: { x: 20, y: 20 } })
    await playAgain()
  }

  await app.press(...X_WINS.slice(0, -1))
  await app.square(X_WINS.at(-1)).press('Enter')
  await expect(app.button('Play again')).toBeFocused()
  await app.press('Shift+Tab', 'Enter')
  await expect(app.button('Retry this move')).toBeVisible()
})

test('nothing on the table moves during a game or at its end', async ({ app, page }) => {
  const boxes = () =>
    page.$$eval('.board, .plate, .portrait, .status, .game-setup, .coaching > *', (parts) =>
      parts.map((part) => part.getBoundingClientRect().toJSON()),
    )
  await app.open()
  for (const [width, height] of [
    [1440, 900],
    [390, 844],
    [640, 360],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height })
    const before = await boxes()
    for (const square of X_WINS) {
      await app.press(square)
      expect(await boxes()).toEqual(before)
    }
    await app.button('Play again').click()
  }
})
