import { expect, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { answer, showsGauges, situation } from './support/choices.ts'
import { storedIn } from './support/database.ts'
import { exchange, inviteByLink, openLink, showScore, test } from './support/friends.ts'

const stat = (page, name) => page.getByLabel(name, { exact: true })

async function erase(app, item) {
  await app.choose(item)
  await app.isIn('game.running.undoable')
}

/** Each waits until the game has started again. */
const UNDO = {
  async byButton(app) {
    await app.button('Undo').click()
    await app.isIn('game.running.steady')
  },
  async byKey(app) {
    await app.press('Control+z')
    await app.isIn('game.running.steady')
  },
}

test('New game and End play are undone by button and by key, and the game then counts once', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(...X_WINS)
  await app.button('Play again').click()
  await app.play(1, 4, 2)
  for (const item of ['New game', 'End play']) {
    for (const undo of [UNDO.byButton, UNDO.byKey]) {
      await erase(app, item)
      await expect(page.locator('[data-mark="X"][data-square]')).toHaveCount(0)
      await undo(app)
      await app.hasMarks('XX.O.....')
      await app.isIn('playing.oTurn')
    }
  }
  await app.reload()
  await app.hasMarks('XX.O.....')
  await app.play(5, 3)
  await showScore([app], 2, 0, 0)
  const won = expect.objectContaining({ data: expect.objectContaining({ winner: 'X', assisted: false }) })
  await expect.poll(() => storedIn(app, 'results')).toEqual([won, won])
})

test('the board takes the focus from a button that has gone, but not from the menu’s', async ({ app }) => {
  await app.open()
  await app.play(1)
  for (const [item, undo, focused] of [
    ['New game', UNDO.byButton, app.square(5)],
    ['End play', UNDO.byKey, app.square(5)],
    ['New game', UNDO.byKey, app.button('Menu')],
  ]) {
    await erase(app, item)
    await undo(app)
    await expect(focused).toBeFocused()
  }
})

test('the offer outlasts a second slip, and ends with the first move', async ({ app, page }) => {
  await app.open()
  await app.play(5, 1)
  await erase(app, 'End play')
  await expectAccessible(page, 'goodbye with Undo')
  await app.button('Play again').click()
  await erase(app, 'New game')
  await UNDO.byButton(app)
  await app.hasMarks('O...X....')

  await erase(app, 'New game')
  await app.play(9)
  await UNDO.byButton(app)
  await app.hasMarks('.........')
  await expect(app.button('Undo')).toBeDisabled()
})

test('a round that only waited behind a puzzle is not offered, as it was never erased', async ({ app }) => {
  await app.open()
  await app.play(5, 1)
  await app.choose('Daily puzzle')
  await app.isIn('screens.daily.open')
  await app.choose('New game')
  await app.isIn('screens.table')
  await UNDO.byButton(app)
  await app.hasMarks('....X....')
})

test('the computer’s opening move leaves the offer standing', async ({ app, page }) => {
  await app.open()
  await app.choose('Players and board')
  await app.dialog.getByRole('radiogroup', { name: 'Your symbol' }).getByRole('radio', { name: 'O' }).check()
  await app.button('Done').click()
  await app.against('Easy')
  await app.hasMarks(/X/)
  await page.locator('[data-square][data-mark=""]').first().click()
  await app.hasMarks(/X.*X/)
  const marks = await app.marks()
  await erase(app, 'New game')
  await app.hasMarks(/^\.*X\.*$/)
  await UNDO.byButton(app)
  await app.hasMarks(marks)
})

test('a match by link comes back with its unsent move', async ({ app }) => {
  await app.open()
  await inviteByLink(app)
  await app.play(5)
  await erase(app, 'New game')
  await UNDO.byButton(app)
  await app.hasMarks('....X....')
  await expect(app.button('Send your move')).toBeVisible()
})

test('a match by link comes back with a winning move that is unsent, and counts once', async ({
  app,
  newDevice,
}) => {
  await app.open()
  await inviteByLink(app)
  await openLink(app, await exchange([app, await newDevice()], X_WINS.slice(0, 4)))
  await app.play(3)
  await erase(app, 'End play')
  await UNDO.byButton(app)
  await expect(app.button('Send your move')).toBeVisible()
  await showScore([app], 1, 0, 0)
  await app.hasPlayed(1)
})

test('Hangman’s word comes back with the streak that leaving it ended', async ({ app, page }) => {
  await app.open('#/hangman')
  await app.choose('Your own words')
  await app.dialog.getByRole('textbox').fill('ox')
  await app.button('Use these').click()
  await app.button('Start').click()
  await app.press('o', 'x')
  await app.button('Start').click()
  await app.press('o', 'z')
  await erase(app, 'New game')
  await expect(stat(page, 'Streak')).toHaveText('0')
  await UNDO.byButton(app)
  await erase(app, 'End play')
  await UNDO.byKey(app)
  await expect(stat(page, 'Misses left')).toHaveText('7')
  await app.press('x')
  await expect(stat(page, 'Streak')).toHaveText('2')
  await app.hasPlayed(2)
})

test('the wheel’s run comes back, and a spin that was under way is paid', async ({ app, page }) => {
  await app.open('#/wheel')
  await app.button('Spin').click()
  await erase(app, 'New game')
  await UNDO.byButton(app)
  await expect(stat(page, 'Spins')).toHaveText('1')
  const balance = await stat(page, 'Balance').textContent()
  await erase(app, 'End play')
  await UNDO.byButton(app)
  await expect(stat(page, 'Balance')).toHaveText(balance)
  await app.hasPlayed(1)
})

for (const [game, seconds] of [
  ['whack-a-mole', 30],
  ['typing', 72],
]) {
  test(`a round of ${game} goes on with the time that it had left, and counts once`, async ({
    app,
    page,
  }) => {
    await app.stopClock()
    await app.open(`#/${game}`)
    await app.button('Start').click()
    for (let second = 0; second < 4; second++) await page.clock.fastForward(1000)
    const left = await page.getByRole('timer').textContent()
    expect(Number(left)).toBeLessThan(seconds)
    await erase(app, 'New game')
    await expect(page.getByRole('timer')).toHaveText(String(seconds))
    await UNDO.byKey(app)
    await erase(app, 'End play')
    await UNDO.byButton(app)
    await app.isIn('running')
    await expect(page.getByRole('timer')).toHaveText(left)
    for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000)
    await app.isIn('over')
    await expect.poll(() => storedIn(app, 'results')).toHaveLength(1)
  })
}

test('Typing’s box lets the key for Undo through, and has the focus afterwards', async ({ app, page }) => {
  const box = page.getByRole('textbox', { name: 'Type here' })
  await app.stopClock()
  await app.open('#/typing')
  await app.button('Start').click()
  await erase(app, 'New game')
  await box.click()
  await UNDO.byKey(app)
  await expect(app.button('Start')).toBeHidden()
  await expect(box).toBeFocused()
})

test('Rulebound’s moves come back', async ({ app, page }) => {
  await app.open('#/rulebound')
  await expect(stat(page, 'Moves')).toHaveText('0')
  await app.press('ArrowUp', 'ArrowDown')
  await erase(app, 'End play')
  await UNDO.byButton(app)
  await expect(stat(page, 'Moves')).toHaveText('2')
  await app.choose('New game')
  await expect(stat(page, 'Moves')).toHaveText('0')
  await UNDO.byKey(app)
  await expect(stat(page, 'Moves')).toHaveText('2')
})

test('a game of Choices comes back at its question', async ({ app, page }) => {
  await app.open('#/choices')
  await app.button('Play').click()
  await answer(app, false)
  await showsGauges(page, 45, 1)
  const question = await situation(page).textContent()
  await erase(app, 'New game')
  await showsGauges(page, 50, 0)
  await UNDO.byButton(app)
  await erase(app, 'End play')
  await UNDO.byKey(app)
  await showsGauges(page, 45, 1)
  await expect(situation(page)).toHaveText(question)
})
