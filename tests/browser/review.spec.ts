import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { expectLargeEnough } from './support/sizes.ts'

const bestMoves = (page) => page.getByRole('region', { name: /^Best moves/ })

test('an unfinished game can be explored, stays as it was, and counts as assisted', async ({ app, page }) => {
  await app.open()
  await app.play(1, 5, 2)
  await app.button('Review').click()
  await expect(page.getByRole('heading', { name: 'Classic · In progress, assisted' })).toBeVisible()
  await expect(bestMoves(page).getByRole('button')).toHaveText([/top right\s*Tie/, /Loss/, /Loss/])
  await expectLargeEnough(page, 'review')

  await app.play(9, 3)
  await app.hasMarks('XXX.O...O')
  await expect(app.status).toContainText('In this line, X wins.')
  await app.button('Back to the game').click()
  await app.hasMarks('XX..O....')
  await page.getByRole('button', { name: '1 X top left' }).click()
  await app.hasMarks('X........')

  await app.button('Done').click()
  await app.hasMarks('XX..O....')
  await app.play(9, 3)
  await app.choose('Statistics')
  await expect(app.dialog).toContainText('1 played, 1 assisted')
})

test('pasted moves open with numbered stones and best moves, and a bad record names its move', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(5)
  await app.choose('Past games', 'Moves as text')
  const pasted = page.getByRole('textbox', { name: 'Paste moves' })
  await pasted.fill('h8i9h8')
  await app.button('Review these moves').click()
  await expect(app.alert).toContainText('Move 3 ("h8") is on a square that is already taken.')
  await expectAccessible(page, 'moves as text')

  await pasted.fill('H8I9J10')
  await app.button('Review these moves').click()
  await expect(page.locator('.board-labels .played')).toHaveText(['1', '2', '3'])
  await expect(bestMoves(page).getByRole('listitem')).toHaveText([/%/, /%/, /%/])
  await app.button('Stop').click()
  await expect(app.button('Go deeper')).toBeVisible()

  await app.button('Copy or paste').click()
  await expect(page.getByRole('textbox', { name: 'This game’s moves' })).toHaveValue('h8i9j10')
  await app.press('Escape')
  await app.button('Done').click()
  await app.hasMarks('....X....')
})
