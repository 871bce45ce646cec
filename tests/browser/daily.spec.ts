import { findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { puzzleFor } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { App, expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { exportBackup, fillStorage, importBackup } from './support/database.ts'

const MONDAY = '2026-12-07'

test.use({ timezoneId: 'Europe/Berlin' })

const square = (app, name) => app.dialog.locator(`[data-square="${name}"]`)

async function openDaily(app, time = `${MONDAY}T20:30+01:00`) {
  await app.page.clock.setFixedTime(time)
  await app.page.goto(`${app.url}#/?daily`)
  await expect(app.dialog.getByRole('status')).toBeVisible()
  return app
}

/** Asks for a hint at every move, and plays it. */
async function solveWithHints(app) {
  do {
    await app.button('Hint').click()
    await app.dialog.getByRole('button', { name: 'keeps the win' }).click()
    await expect(app.status).toHaveText(/defends at|Solved!/)
  } while (!(await app.status.textContent()).includes('Solved!'))
}

test('a wrong move is refuted, the solve is shared without a clipboard, and the game behind is as it was', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard)
  await page.clock.setFixedTime(`${MONDAY}T20:30+01:00`)
  await app.open()
  await app.play(5)
  await app.choose('Daily puzzle')
  const puzzle = puzzleFor(WEEKS.flat(), MONDAY)
  await expect(app.status).toContainText(`to play and win in ${puzzle.winIn}`)

  const rules = rulesFor(puzzle.board)
  await expect(app.dialog).toContainText(`${rules.length} in a row wins`)
  const keys = findWinningMoves(puzzle)
  const wrong = square(app, rules.names[rules.after(puzzle.moves).legal.find((move) => !keys.includes(move))])
  await wrong.click()
  await expect(app.status).toContainText('Pip answers at')
  await expect(app.button('Try again')).toBeFocused()
  await app.press('Enter')
  await expect(wrong).toHaveAttribute('data-mark', '')

  await solveWithHints(app)
  await expect(app.dialog).toContainText('1 day in a row')
  await expect(app.dialog).toContainText('Next puzzle in 3 h 30 min')
  await app.button('Share').click()
  await app.button('Copy').click()
  await expect(app.dialog).toContainText('Copied.')
  await expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(
    /^Crosshatch daily puzzle no\. 8\nEasy · .* · win in 3\n★☆☆ 1 wrong move and 3 hints\.\nhttp\S+#\/\?daily$/,
  )

  await app.button('Close').click()
  await app.hasMarks('....X....')
  await expect(app.square(5)).toBeFocused()
})

test('a solve reaches another tab at once, and another browser through a backup', async ({
  app,
  context,
  browser,
}) => {
  await openDaily(app)
  const other = await openDaily(new App(await context.newPage(), app.url))
  await solveWithHints(other)
  await expect(app.status).toContainText('Solved!')
  await app.button('Close').click()
  await app.choose('Statistics')
  const backup = await exportBackup(app)

  const elsewhere = await new App(await browser.newPage(), app.url).open()
  await elsewhere.choose('Statistics')
  await importBackup(elsewhere, backup)
  await expect(elsewhere.dialog).toContainText('from the backup')
  await openDaily(elsewhere, '2026-12-08T09:00+01:00')
  await expect(elsewhere.dialog).toContainText('1 day in a row')
  await elsewhere.page.close()
})

test('midnight keeps the puzzle and offers the new one, and the calendar opens earlier days', async ({
  app,
  page,
}) => {
  await openDaily(app, '2027-03-27T23:59+01:00')
  await page.clock.setFixedTime('2027-03-28T00:01+01:00')
  await expect(app.dialog).toContainText('this puzzle still counts')
  await app.button('Today’s puzzle').click()
  await expect(app.dialog).toContainText('Hardest')

  await app.button('Calendar').click()
  await expect(app.button('Monday, March 29, no puzzle')).toBeDisabled()
  await expectAccessible(page, 'the calendar')
  await app.button('Monday, March 22, not played').click()
  await expect(app.dialog).toContainText('does not count for the streak')
  await fillStorage(app)
  await app.button('Hint').click()
  await expect(app.dialog.getByRole('alert')).toContainText('not being kept')
})
