import { expect, test, TIE, X_WINS } from './support/app.ts'

test.use({ reducedMotion: 'no-preference' })

test('the splash closes itself after 1.5 s', async ({ app, page }) => {
  await app.stopClock()
  await page.goto(app.url)
  await app.isIn('splash')
  await page.clock.runFor(1400)
  await app.isIn('splash')
  await page.clock.runFor(100)
  await app.isIn('playing.xTurn')
})

for (const [how, skip] of Object.entries({
  'a click': (page) => page.mouse.click(720, 450),
  'a digit': (page) => page.keyboard.press('5'),
  Enter: (page) => page.keyboard.press('Enter'),
})) {
  test(`${how} skips the splash without placing a mark`, async ({ app, page }) => {
    await app.stopClock()
    await page.goto(app.url)
    await app.isIn('splash')
    await skip(page)
    await app.isIn('playing.xTurn')
    await app.hasMarks('.........')
  })
}

test('two friends win, tie and say goodbye', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS, 9)
  await expect(app.status).toHaveText(/X played top right\.\s*X wins!\s*Thanks for playing/)
  await app.hasMarks('XXXOO....')
  await expect(app.square(2)).toHaveAccessibleName('top middle, X, in the line')
  await expect(page.locator('svg.winning-line')).toBeVisible()

  await app.button('Play again').click()
  await app.play(...TIE)
  await expect(app.status).toContainText('tie')
  await app.button('End play').click()
  await expect(page.getByText('Goodbye')).toBeVisible()
  await expect(app.score.getByRole('listitem')).toHaveText(['Player 1: 1', 'Player 2: 0', 'Ties 1'])
  await app.button('Play again').click()
  await app.hasMarks('.........')
})

test('the cursor is the mark to move, and the default when no game is on', async ({ app }) => {
  const cursor = () => app.square(9).evaluate((square) => getComputedStyle(square).cursor)
  await app.open()
  expect(await cursor()).toMatch(/<path|%3Cpath/)
  await app.play(1)
  expect(await cursor()).toMatch(/<circle|%3Ccircle/)
  await app.play(...X_WINS.slice(1))
  expect(await cursor()).toMatch(/^(auto|default)$/)
})

test('a taken square shakes and changes nothing', async ({ app }) => {
  await app.open()
  await app.play(5)
  const shook = await app.square(5).evaluate((square) => {
    square.click()
    return square.getAnimations().some(({ effect }) => 'rotate' in effect.getKeyframes()[0])
  })
  expect(shook).toBe(true)
  await app.hasMarks('....X....')
  await app.isIn('playing.oTurn')
})

test('the keyboard alone plays one game and starts the next', async ({ app, page }) => {
  await app.open()
  await app.press('ArrowUp', 'Enter', 'ArrowUp', 'Space', 'ArrowLeft', 'ArrowLeft', 'Enter', 3)
  await app.hasMarks('XOO.X....')
  // The 9 key of an AZERTY keyboard, without Shift.
  await page.dispatchEvent('body', 'keydown', { key: 'ç', code: 'Digit9' })
  await expect(app.button('Play again')).toBeFocused()
  await app.press('Enter')
  await expect(app.square(1)).toBeFocused()
  await app.hasMarks('.........')
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

  test('taps play and open the menu', async ({ app, page }) => {
    await app.open()
    for (const name of X_WINS) await app.square(name).tap()
    await app.isIn('won')
    await app.button('Menu').tap()
    await page.getByRole('menuitem', { name: 'New game' }).tap()
    await app.hasMarks('.........')
  })
})

test('the computer plays either side, to the end of a game', async ({ app, page }) => {
  await app.open()
  await app.against('Unbeatable')
  await app.openSetup()
  await page.getByRole('radiogroup', { name: 'Your symbol' }).getByRole('radio', { name: 'O' }).check()
  await app.button('Done').click()
  for (;;) {
    await app.isIn('(playing.oTurn|won|tie)')
    if (!(await app.status.textContent()).includes('Your turn')) break
    await page.locator('[data-mark=""]').first().click()
  }
  await expect(app.status).toContainText(/Volt wins|tie/)
})

test('restarting while the computer thinks leaves no stray move', async ({ app, page }) => {
  await app.stopClock()
  await app.open()
  await app.against('Hard')
  await app.play(1)
  await app.isIn('seatO.pausing')
  await app.choose('New game')
  await app.play(5)
  await page.clock.runFor(5000)
  await app.isIn('playing.xTurn')
  expect((await app.marks()).replaceAll('.', '')).toMatch(/^(XO|OX)$/)
})

test('names are text in any script, follow their symbol, and choose who starts', async ({ app }) => {
  await app.open()
  await app.rename('<b>1</b>', 'لاعب')
  await app.hasMarks('.........')
  await app.choose('Players and board')
  await app.dialog.getByRole('radiogroup', { name: 'Your symbol' }).getByRole('radio', { name: 'O' }).check()
  await app.dialog.getByRole('radiogroup', { name: 'Who starts' }).getByRole('radio', { name: 'O' }).check()
  await app.press('Escape')
  await expect(app.status).toContainText('<b>1</b>’s turn')
  await app.play(...X_WINS)
  await app.hasMarks('OOOXX....')
  await expect(app.score.getByRole('listitem')).toHaveText(['لاعب: 0', '<b>1</b>: 1', 'Ties 0'])
})

test('statistics count by player and are reset only when confirmed', async ({ app }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.choose('Statistics')
  await expect(app.dialog.getByRole('row').nth(1)).toHaveText('Player 1110011')
  await expect(app.dialog.getByRole('img')).toHaveAccessibleName(/X won 100%/)
  await app.button('Reset').click()
  await app.button('Cancel').click()
  await app.showsGamesPlayed(1)
  await app.button('Reset').click()
  await app.button('Yes, reset').click()
  await app.showsGamesPlayed(0)
  await app.reload()
  await app.isIn('won')
  await app.hasPlayed(0)
})

test('every change that would end the game asks first, and declining puts the control back', async ({
  app,
  page,
}) => {
  async function decline() {
    await expect(app.button('Keep my game')).toBeFocused()
    await app.press('Enter')
    await expect(app.button('Keep my game')).toBeHidden()
    await app.hasMarks('....X....')
  }
  await app.open()
  await app.play(5)

  await app.against('Easy')
  await decline()
  await expect(page.getByRole('button', { name: /^A friend/ })).toHaveAttribute('aria-current', 'true')
  await app.button('Ultimate').click()
  await decline()
  await expect(app.button('Classic')).toHaveAttribute('aria-current', 'true')
  await app.button('Done').click()

  await app.choose('Players and board')
  const symbol = page.getByRole('radiogroup', { name: 'Your symbol' }).getByRole('radio', { name: 'X' })
  await symbol.press('ArrowRight')
  await decline()
  await expect(symbol).toBeChecked()
  await app.button('Done').click()

  await app.choose('Players and board')
  await page.getByRole('button', { name: 'Gomoku' }).click()
  await decline()
  await page.getByRole('button', { name: 'Gomoku' }).click()
  await expect(app.dialog.last()).toContainText('Five or more in a row win.')
  await app.button('Start a new game').click()
  await app.button('Done').click()
  await app.hasMarks(/^\.{225}$/)
})
