import { App, expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { exportBackup, fillStorage, importBackup } from './support/database.ts'
import { judgeSquares, openLearn, playWhenAsked, runUntil } from './support/learn.ts'

test('Hoot shows the idea, a wrong move is played out, and the keyboard alone finishes the lesson', async ({
  app,
  page,
}) => {
  await openLearn(app, 'block')
  await expect(app.button('Skip')).toBeFocused()
  await app.hasMarks('OO..X....')
  await expect(page.locator('.loop.threat')).toHaveCount(1)
  await page.clock.runFor(1400)
  await expect(app.square(3)).toHaveAccessibleName(/Play here/)
  await page.clock.runFor(1400)
  await app.hasMarks('OOX.X....')

  await app.press('Enter')
  await expect(app.square(5)).toBeFocused()
  await expect(app.status).toContainText(/Your turn.*You are X, and have/)
  const start = await app.marks()
  const { right } = await judgeSquares(app)
  const wrong = await playWhenAsked(app, 'wrong')
  await runUntil(app, 'refuted.playedOut')
  await expect(app.square(right[0])).toHaveAttribute('data-mark', 'O')
  await expect(app.status).toContainText(/Pip plays .* and wins/)

  await runUntil(app, 'yourTurn')
  await app.hasMarks(start)
  await expect(app.square(wrong)).toHaveAccessibleName(/Wrong move/)
  await expectAccessible(page, 'a position that has come back')

  // The first earns no star, after the wrong move.
  for (let position = 0; position < 4; position++) await playWhenAsked(app)
  await runUntil(app, 'solved.learnt')
  await expect(app.button('Block a line, 3 stars of 3')).toBeVisible()
  await expect(app.button('Next')).toBeFocused()
  await app.press('Enter')
  await expect(page).toHaveURL(/#\/\?learn=fork$/)
})

test('a star reaches another tab at once, and another browser through a backup', async ({
  app,
  context,
  browser,
}) => {
  const ONE_STAR = 'Finish a line, 1 star of 3'
  await openLearn(app)
  const other = new App(await context.newPage(), app.url)
  await other.page.goto(`${app.url}#/?learn`)
  await other.button('Skip').click()
  await playWhenAsked(other)
  await expect(app.button(ONE_STAR)).toBeVisible()

  await fillStorage(other)
  await playWhenAsked(other)
  await expect(other.dialog.getByRole('alert')).toContainText('not being kept')

  await app.page.clock.resume()
  await app.choose('Statistics')
  const backup = await exportBackup(app)
  const elsewhere = await new App(await browser.newPage(), app.url).open()
  await elsewhere.choose('Learn')
  await expect(elsewhere.button('Finish a line, 0 stars of 3')).toBeVisible()
  await elsewhere.choose('Statistics')
  await importBackup(elsewhere, backup)
  await expect(elsewhere.page.getByText('from the backup')).toBeVisible()
  await elsewhere.press('Escape')
  await expect(elsewhere.button(ONE_STAR)).toBeVisible()
  await elsewhere.page.reload()
  await expect(elsewhere.button(ONE_STAR)).toBeVisible()
  await elsewhere.page.close()
})

test('after a loss, Review offers the lesson for the mistake, and the game waits behind it', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(1, 5, 9, 3, 7, 4, 8)
  await app.button('Review').click()
  await app.isIn('screens.review')
  await page.setViewportSize({ width: 320, height: 480 })
  const offer = page.locator('.review').getByRole('button', { name: 'Learn: Stop a fork' })
  await expect(offer).toBeInViewport({ ratio: 1 })
  await offer.click()
  await expect(app.button('Stop a fork, 0 stars of 4')).toHaveAttribute('aria-current', 'step')
  await page.goBack()
  await app.hasMarks('X.OOO.XXX')
})
