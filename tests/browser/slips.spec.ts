import { expect, test } from './support/app.ts'

test('a custom board’s size may be typed as 08 or 4.0', async ({ app, page }) => {
  await app.open()
  await app.choose('Players and board', 'Custom')
  for (const [name, value] of [
    ['Width', '08'],
    ['Height', '4.0'],
    ['In a row', '3e0'],
  ])
    await page.getByRole('spinbutton', { name }).fill(value)
  await app.button('Done').click()
  await expect(page.locator('[data-square]')).toHaveCount(32)
})

test('a game that O began is copied as text and pasted with the same winner', async ({ app, page }) => {
  await app.open('#/?board=classic&moves=1,4,2,5,3&first=o')
  await app.hasMarks('OOOXX....')
  await app.choose('Past games', 'Moves as text')
  const text = await page.getByRole('textbox', { name: 'This game’s moves' }).inputValue()
  await page.getByRole('textbox', { name: 'Paste moves' }).fill(text)
  await app.button('Review these moves').click()
  await app.isIn('screens.pastedReview')
  await app.reload()
  await page.locator('.review [aria-haspopup=dialog]').click()
  await expect(page.getByRole('textbox', { name: 'This game’s moves' })).toHaveValue('O: 1,4,2,5,3')
})

/** Starts a round with the statechart beside it. From then on, time passes only when the test says so. */
async function startBesideChart(app, game) {
  const { page } = app
  await page.clock.install({ time: 0 })
  await app.open(`#/${game}`)
  await app.button('Statechart').click()
  await page.locator('[data-state-id="idle"]').waitFor()
  await page.clock.pauseAt(3_600_000)
  await app.button('Start').click()
  await app.isIn('running')
}

for (const game of ['whack-a-mole', 'typing'])
  test(`${game} waits while the statechart fills the window`, async ({ app, page }) => {
    await startBesideChart(app, game)
    const timeLeft = await page.getByRole('timer').innerText()
    await app.button('Fill the window').click()
    await app.isIn('paused')
    await page.clock.fastForward(5000)
    await app.button('Show beside the page').click()
    await app.isIn('running')
    await expect(page.getByRole('timer')).toHaveText(timeLeft)
  })

test('Typing takes a letter from anywhere but another text box', async ({ app, page }) => {
  const own = page.getByRole('textbox', { name: 'Type here' })
  const other = page.getByRole('textbox', { name: 'Event as JSON' })
  await startBesideChart(app, 'typing')
  await other.pressSequentially('tick')
  await expect(other).toHaveValue('tick')
  await other.blur()
  await app.press('q')
  await expect(own).toHaveValue('q')

  // The game leaves the page while the statechart fills the window.
  await app.button('Fill the window').click()
  await app.button('Show beside the page').click()
  await expect(own).toHaveValue('q')
})
