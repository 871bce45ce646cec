import { expect, test, TIE, X_WINS } from './support/app.ts'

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
    page.$$eval('.board, .plate, .portrait, .status, .game-setup, .coaching > [data-repeats]', (parts) =>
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

test('one tap on a character at O’s seat starts a game against it, and it answers a first move', async ({
  app,
  page,
}) => {
  const characters = page.getByRole('group', { name: 'Play the computer' })
  await app.open()
  await app.play(5, 1)
  await expect(characters).toHaveCount(0)

  await app.choose('New game')
  await app.play(5)
  await characters.getByRole('button', { name: 'Play Pip, Easy' }).click()
  await app.hasMarks(/^(?=.*O).{4}X.{4}$/)
  await expect(app.score.getByRole('listitem')).toHaveText(['You: 0', 'Pip Easy: 0', 'Ties 0'])
  await expect(characters).toHaveCount(0)
  await app.isIn('overlay.closed')
})

test('after a game one line offers a lesson, the puzzle or installing, and it is gone during play', async ({
  app,
  page,
}) => {
  const offer = page.locator('.next-thing')
  async function playNext(squares) {
    await app.button('Play again').click()
    for (const square of squares) {
      await expect(offer).toHaveCount(0)
      await app.play(square)
    }
  }
  await app.open()
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true)
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await app.play(5, 1, 3, 2, 7)
  await expect(offer).toHaveText('Learn: Block a line')

  await playNext(TIE)
  await app.button('Try today’s puzzle').click()
  await app.isIn('screens.daily.open')
  await page.goBack()

  await playNext(TIE)
  await app.button('Install the app').click()
  await expect(offer).toHaveCount(0)
  expect(await page.evaluate(() => window.prompted)).toBe(true)
})

test('the winner’s crown stays under the tool bar on a phone, even at the top of its jump', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await app.open('#/?first=o&moves=1,4,2,5,3')
  await page.locator('.seat.O .figure').evaluate((figure) => {
    figure.style.animationIterationCount = 'infinite'
    const [jump] = figure.getAnimations()
    jump.pause()
    jump.currentTime = jump.effect.getTiming().duration
  })
  for (const [width, height] of [
    [390, 844],
    [375, 667],
    [320, 480],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height })
    const menu = await app.button('Menu').boundingBox()
    expect((await page.locator('.crown').boundingBox()).y, `${width}`).toBeGreaterThan(menu.y + menu.height)
  }
})
