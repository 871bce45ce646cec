import { readFileSync } from 'node:fs'
import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { answer, showsGauges, situation } from './support/choices.ts'
import { importBackup } from './support/database.ts'

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, with no login or admin page, a game is won and joins the local top ten', async ({
    app,
    page,
    host,
  }) => {
    await app.open()
    await app.isCached()
    await host.stop()
    await app.button('More games').click()
    await page.getByRole('link', { name: 'Choices' }).click()
    await expect(page.locator('.terminal button')).toHaveText(['Play', 'Scores'])
    await expectAccessible(page, 'menu')
    await page.getByRole('textbox').fill('<i>Zoë</i>')
    await app.button('Play').click()
    await showsGauges(page, 50, 0)
    await app.button('Advice').click()
    await expect(app.status).not.toBeEmpty()
    await expectAccessible(page, 'advised')
    await answer(app, false)
    await showsGauges(page, 45, 1)

    const before = await situation(page).textContent()
    await page.reload()
    await expect(situation(page)).toHaveText(before)
    for (let turn = 1; turn < 8; turn++) await answer(app)
    await expect(app.status).toContainText('Your score is 8 turns')
    await page.reload()
    await expect(app.status).toContainText('Your score is 8 turns')
    await expectAccessible(page, 'won')
    await app.button('Scores').click()
    await expect(page.getByRole('row')).toHaveText([/Position\s*Username\s*Score/, /1\s*<i>Zoë<\/i>\s*8/])
    await expectAccessible(page, 'scores')
    await app.hasPlayed(1)
  })
})

test('keys play it, Back and Forward move between its screens, and it can be lost', async ({ app, page }) => {
  await app.open()
  await app.open('#/choices')
  await expect(app.button('Play')).toBeFocused()
  await app.press('Enter')
  await showsGauges(page, 50, 0)
  await app.press('2')
  await expect(app.button('Next')).toBeFocused()
  await expectAccessible(page, 'explained')
  await page.goBack()
  await app.isIn('inside.menu')
  await page.goForward()
  await expect(page.locator('.gauges')).toContainText('Turn 1')

  await app.choose('New game')
  await showsGauges(page, 50, 0)
  for (let turn = 0; turn < 6; turn++) await answer(app, false)
  await expect(app.status).toContainText('The virus wins')
  await app.choose('End play')
  await app.button('Back to the menu').click()
  await app.button('Scores').click()
  await app.button('Back').click()
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull()
  await page.goBack()
  await expect(app.square(5)).toBeVisible()
})

test('a stored game and its scores come back from a backup', async ({ app, page }) => {
  await app.open('#/choices')
  await app.choose('Statistics')
  await importBackup(app, readFileSync('tests/fixtures/backup-v1-choices.json'))
  await app.showsGamesPlayed(2)
  await app.press('Escape')
  await expect(page.getByRole('textbox')).toHaveValue('Zoë')
  await app.button('Play').click()
  await showsGauges(page, 60, 2)
  await expect(situation(page)).toHaveText('A pop-up says that you have won.')
})
