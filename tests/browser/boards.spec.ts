import { expect, test, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

const chooseBoard = (app, name) => app.choose('Players and board', name, 'Done')

test('in misère the line loses, and each board has its own statistics', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS)
  await chooseBoard(app, 'Misère')
  await expect(app.status).toContainText('Three in a row loses')
  await app.play(...X_WINS)
  await expect(app.status).toContainText('O wins')
  await expect(page.locator('.end-line')).toHaveClass(/losing-line/)
  await expect(app.score.getByRole('listitem')).toHaveText(['Player 1: 0', 'Player 2: 1', 'Ties 0'])
  await app.choose('Statistics')
  await app.showsGamesPlayed(2)
  await expect(app.dialog.getByRole('heading', { level: 3 })).toHaveText(['Classic', 'Misère'])
})

test('Ultimate is played by keys, and tells a screen reader where play goes', async ({ app, page }) => {
  await app.open()
  await chooseBoard(app, 'Ultimate')
  await app.square(55).waitFor()
  await app.press(5, 5, 1)
  await expect(app.status).toContainText('O played top left of the centre board.')
  await expect(app.status).toContainText('Play in the top left board')
  await expect(app.square(99)).toHaveAccessibleName(
    'bottom right of the bottom right board, empty, not playable now',
  )
  await app.play(99)
  await expect(app.square(99)).toHaveAttribute('data-mark', '')
  await app.press(5, 2, 5, 3, 5)
  await expect(app.square(59)).toHaveAccessibleName(/board won by O/)
  await app.press(9, 1)
  await expect(app.square(91)).toHaveAttribute('data-mark', 'O')
  await expectAccessible(page, 'Ultimate')
})

test('a custom board is checked, played to a win by arrows, and resumed', async ({ app, page }) => {
  await app.open()
  await app.choose('Players and board', 'Custom')
  for (const [name, value] of [
    ['Width', '4'],
    ['Height', '3'],
    ['In a row', '5'],
  ])
    await page.getByRole('spinbutton', { name }).fill(value)
  await app.button('Done').click()
  await expect(app.dialog).toBeVisible()
  await page.getByRole('spinbutton', { name: 'In a row' }).fill('3')
  await app.button('Done').click()
  await app.play('a1', 'a2', 'b1', 'b2')
  await app.reload()
  await app.square('c2').focus()
  await app.press('ArrowDown', 'Enter')
  await app.hasMarks('....OO..XXX.')
  await app.isIn('won')
})

for (const [board, first] of [
  ['gomoku', 'h8'],
  ['ultimate', '55'],
]) {
  test(`the computer answers on ${board} from a worker, and the coach suggests a move`, async ({
    app,
    page,
  }) => {
    await app.open(`#/?board=${board}`)
    await app.square(first).waitFor()
    await app.against('Expert')
    await app.play(first)
    await app.hasMarks(/O/)
    expect(page.workers()).toHaveLength(1)
    await app.button('Hint').click()
    await expect(page.getByRole('button', { name: /Suggested/ })).toBeVisible()
  })
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

  test('a stone in Gomoku is aimed first, so a slip places nothing', async ({ app, page }) => {
    await app.open('#/?board=gomoku')
    await app.square('h8').tap()
    await app.square('h9').tap()
    await app.hasMarks(/^\.+$/)
    await expectAccessible(page, 'aiming in Gomoku')
    await app.square('h9').tap()
    await expect(app.square('h9')).toHaveAttribute('data-mark', 'X')
    await app.square('a1').tap()
    await app.button('Place at a1').tap()
    await expect(app.square('a1')).toHaveAttribute('data-mark', 'O')
  })
})
