import { expect, test, X_WINS } from './support/app.ts'

test('a reload in the instant of any move resumes the game and counts it once', async ({ app, page }) => {
  await app.open()
  await app.rename('One', 'Two')
  for (const [ply, name] of X_WINS.entries()) {
    await Promise.all([
      page.waitForEvent('load'),
      app.square(name).evaluate((square) => {
        square.click()
        location.reload()
      }),
    ])
    await app.skipSplash()
    await expect(page.locator('[data-mark="X"], [data-mark="O"]')).toHaveCount(ply + 1)
  }
  await app.reload()
  await expect(app.status).toContainText('One wins')
  await app.hasPlayed(1)
})

test('a reload while the computer thinks yields one reply', async ({ app, page }) => {
  await app.stopClock()
  await app.open()
  await app.against('Medium')
  await app.play(5)
  await app.reload()
  await app.isIn('seatO.pausing')
  await page.clock.runFor(1000)
  await app.isIn('playing.xTurn')
  expect((await app.marks()).match(/O/g)).toHaveLength(1)
})
