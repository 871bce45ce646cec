import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

const box = (app) => app.dialog.getByRole('textbox').first()
const streak = (app) => app.page.getByLabel('Streak', { exact: true })

async function useOwnWords(app, text) {
  await app.choose('Your own words')
  await box(app).fill(text)
  await app.button('Use these').click()
}

test('the words dialog loses neither typed text nor an earlier list', async ({ app, page }) => {
  await app.open('#/typing')
  await useOwnWords(app, 'ox, yak')
  await app.button('Own words').click()
  await app.button('Use built-in words').click()
  await app.reload()
  await app.button('Words').click()
  await expect(box(app)).toHaveValue('ox\nyak')

  const waysOut = {
    elk: () => page.mouse.click(2, 2),
    emu: () => app.press('Escape'),
    gnu: () => app.button('Close').click(),
  }
  for (const [text, leave] of Object.entries(waysOut)) {
    await box(app).fill(text)
    await leave()
    await app.button('Words').click()
    await expect(box(app)).toHaveValue(text)
  }

  await app.button('Remove “ox, yak”').click()
  await app.button('Bring back “ox, yak”').click()
  await app.button('ox, yak 2 words').click()
  await expect(box(app)).toHaveValue('ox\nyak')
  await app.button('Remove “gnu”').click()
  await expectAccessible(page, 'saved lists')
  await app.button('Use these').click()
  await app.reload()
  await app.button('Own words').click()
  await expect(app.dialog.getByRole('listitem')).toHaveText([/ox, yak.*In use/])
})

test('Hangman’s tabs share a streak, a list and a reset, and each keeps its word', async ({
  app,
  newTab,
}) => {
  await app.open('#/hangman')
  await useOwnWords(app, 'ox')
  await app.button('Start').click()
  await app.press('o', 'x')
  await app.button('Start').click()

  const other = await newTab()
  await other.page.goto(`${other.url}#/hangman`)
  await expect(streak(other)).toHaveText('1')
  await useOwnWords(other, 'мой')
  await other.choose('Statistics')
  await other.dialog.getByRole('button', { name: /^Reset/ }).click()
  await expect(other.dialog).toContainText('Your streaks go back to 0')
  await other.dialog.locator('.danger').click()

  await expect(streak(app)).toHaveText('0')
  await app.press('o', 'x')
  await expect(streak(other)).toHaveText('1')
  await app.button('Start').click()
  await expect(app.page.getByRole('listbox').getByRole('option')).toHaveCount(3)
})
