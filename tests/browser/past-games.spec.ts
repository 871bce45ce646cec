import { expect, test, TIE, X_WINS, type App } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { databaseFixture, fillStorage, importBackup, plantDatabase } from './support/database.ts'
import { backupOf, storedGame } from './support/past.ts'
import { expectLargeEnough } from './support/sizes.ts'

const rows = (app: App) => app.dialog.getByRole('button', { name: /^Review/ })
const filter = (app: App, name: string) => app.dialog.getByRole('combobox', { name })
const counts = (app: App, text: string) => expect(app.dialog.getByText(text, { exact: true })).toBeVisible()

/** A game whose first player is named after its number. */
const numbered = (number: number) => storedGame(number, { names: [`No. ${number}`, 'Grace'] })
const series = (length: number) => Array.from({ length }, (_, index) => numbered(index + 1))

async function expectNewest(app: App, ...numbers: number[]): Promise<void> {
  for (const [row, number] of numbers.entries())
    await expect(rows(app).nth(row)).toHaveAccessibleName(new RegExp(`^Review .* No. ${number} vs`))
}

/** Opens the list on a database of version 1 that holds these records. */
async function openWith(app: App, results: unknown[]): Promise<void> {
  const fixture = databaseFixture(1)
  fixture.stores.results.records = results.map((result, index) => [index + 1, result])
  await plantDatabase(app, fixture)
  await app.open()
  await app.choose('Past games')
}

test('games of format 1 are listed and filtered, and Review leaves the present game alone', async ({
  app,
  page,
}) => {
  await plantDatabase(app, databaseFixture(1))
  await app.open()
  await app.choose('Past games')
  await expect(rows(app)).toHaveText([/Tie/, /Hoot won.*Classic · 7 moves/, /Équipe rouge won/])
  await expectAccessible(page, 'past games')
  await expectLargeEnough(page, 'past games')

  await filter(app, 'Board').selectOption('Gomoku')
  await counts(app, 'No games like that')
  await app.button('Show all games').click()
  await filter(app, 'Opponent').selectOption('Hoot (Hard)')
  await counts(app, '2 games')
  await filter(app, 'Result').selectOption('Lost to the computer')
  await counts(app, '1 game')

  await rows(app).click()
  await app.isIn('screens.pastGames.review')
  await expect(app.dialog).toBeHidden()
  await app.reload()
  await app.choose('End play')
  await app.hasMarks('X...O....')
  await app.hasPlayed(3)
})

test('the list follows another tab’s games, imports and resets', async ({ app, newTab }) => {
  await app.open()
  await app.choose('Past games')
  await counts(app, 'No games yet')

  const other = await newTab()
  await other.play(...X_WINS)
  await expect(rows(app)).toHaveText([/Player 1 won/])

  await other.choose('Statistics')
  await importBackup(other, backupOf(series(150).reverse()))
  await counts(app, '151 games')
  await expect(rows(app).nth(0)).toHaveText(/Player 1 won/)
  await expect(rows(app).nth(1)).toHaveAccessibleName(/^Review .* No. 150 vs/)

  await other.button('Reset').click()
  await other.button('Yes, reset').click()
  await counts(app, 'No games yet')
  await importBackup(other, backupOf([numbered(2), numbered(3), numbered(1)]))
  await counts(app, '3 games')
  await expectNewest(app, 3, 2, 1)
})

test('a long list finds its oldest game, grows as it is scrolled, and keeps its place during a review', async ({
  app,
}) => {
  await openWith(app, [...series(1600).reverse(), storedGame(0, { board: 'gomoku' })])
  await counts(app, '1,601 games')
  await expectNewest(app, 1600, 1599)

  await app.reload()
  await filter(app, 'Board').selectOption('Gomoku')
  await expect(rows(app)).toHaveText([/Gomoku/])
  await filter(app, 'Board').selectOption('Classic')
  await counts(app, '1,600 games')
  await rows(app).nth(19).focus()
  await rows(app).nth(25).click()
  await app.isIn('screens.pastGames.review')

  await app.button('Done').click()
  await expect(filter(app, 'Board')).toHaveValue('classic')
  await expect(rows(app).nth(25)).toBeFocused()
  await expect(rows(app).nth(25)).toBeInViewport()

  await app.press('Escape')
  await app.isIn('screens.table')
  await app.choose('Past games')
  await counts(app, '1,601 games')
})

test('damaged records do not hide the sound games', async ({ app }) => {
  const spoil = (number: number, data: object) => {
    const game = numbered(number)
    return { ...game, data: { ...game.data, ...data } }
  }
  await openWith(app, [
    ...series(120),
    'not a record',
    spoil(201, { moves: '1,1' }),
    spoil(202, { board: 'chess' }),
    spoil(203, { X: null }),
    { ...numbered(204), version: 99 },
    { ...numbered(205), at: 1e300 },
  ])
  await counts(app, '121 games')
  await expectNewest(app, 205, 120, 119)
  await expect(rows(app).first()).toContainText('Date unknown')
})

test('a game that could not be stored is listed from memory', async ({ app }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.hasPlayed(1)
  await fillStorage(app)
  await app.button('Play again').click()
  await app.play(...TIE)
  await app.choose('Past games')
  await expect(rows(app)).toHaveText([/Tie/, /Player 1 won/])
})

test('a filter lists each of its games once, though they lie far apart and share their times', async ({
  app,
}) => {
  // Like games have one label, of which only the latest 20 times are known. The oldest is more than a step away.
  const [rare, common] = [storedGame(1, { board: 'misere' }), storedGame(2)]
  const isRare = (index: number) => index === 0 || (index >= 2500 && index % 2 === 0)
  const results = Array.from({ length: 2600 }, (_, index) => ({
    ...(isRare(index) ? rare : common),
    id: `game.${index}`,
    at: rare.at + Math.floor(index / 7),
  }))
  await openWith(app, results)
  await filter(app, 'Board').selectOption('misere')
  await counts(app, '51 games')
  await rows(app).nth(19).focus()
  await rows(app).nth(39).focus()
  await expect(rows(app)).toHaveText(Array(51).fill(/Mis/))
  await counts(app, '51 games')
})
