import { readFileSync } from 'node:fs'
import { App, expect, test, X_WINS } from './support/app.ts'
import { databaseFixture, exportBackup, importBackup, plantDatabase, storedIn } from './support/database.ts'

const theme = ({ page }) => page.locator('html')

async function expectConflictsResolved(app) {
  const { page } = app
  await app.hasMarks('O...X....')
  await expect(app.score.getByRole('listitem')).toHaveText(['Ada: 0', 'Bo: 0', 'Ties 0'])

  await app.open('#/typing')
  await expect(page.getByRole('combobox', { name: 'Level' })).toHaveValue('medium')
  await app.choose('Your own words')
  await expect(app.dialog.getByRole('textbox').first()).toHaveValue('oak\nelm')
  await expect(app.dialog).toContainText('wren')

  await app.open('#/hangman')
  await expect(page.getByLabel('Streak', { exact: true })).toHaveText('3')

  await app.open('#/rulebound')
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Second sketch')
  await app.button('Levels').click()
  await expect(page.getByText('First sketch')).toBeVisible()
  await expect(app.alert).toBeHidden()
}

test('a released database with conflicting saves keeps the newest of everything, and every list and draft', async ({
  app,
}) => {
  await plantDatabase(app, databaseFixture('1-conflicts'))
  await app.open()
  // The two finished games of closed tabs are pruned, and the unfinished one is not.
  const moves = async () =>
    (await storedIn(app, 'saves'))
      .filter(({ settings }) => settings.board)
      .map(({ progress }) => progress.moves)
  await expect.poll(moves).toEqual(['9', '5,1'])
  await app.reload()
  await expectConflictsResolved(app)
})

test('so does a released backup of that database', async ({ app }) => {
  const saves = databaseFixture('1-conflicts').stores.saves.records.map(([slot, save]) => ({ slot, ...save }))
  await app.open()
  await app.choose('Statistics')
  await importBackup(app, JSON.stringify({ format: 'crosshatch-backup', version: 1, saves, results: [] }))
  await expect(app.dialog).toContainText('11 saved games')
  await app.press('Escape')
  await app.skipSplash()
  await expectConflictsResolved(app)
})

test('an import reaches a browser that has made a move, and says what it took and what it left', async ({
  app,
  newTab,
}) => {
  const backup = readFileSync('tests/fixtures/backup-v1.json', 'utf8')
  const [name] = JSON.parse(backup).saves[0].settings.names
  await app.open()
  await app.play(9)
  const other = await newTab()
  await app.choose('Statistics')
  await importBackup(app, backup)
  await expect(app.dialog).toContainText('Took 3 names, lists and settings from the backup.')
  for (const tab of [app, other]) await expect(tab.page.locator('.score')).toContainText(name)
  await app.hasMarks('........X')

  await other.rename('Newer')
  await expect(app.page.locator('.score')).toContainText('Newer')
  await importBackup(app, backup.replaceAll(/"at":\d+/g, '"at":1'))
  await expect(app.dialog).toContainText('Kept 1 name, list or setting that is newer here.')
})

test('names alone travel in a backup', async ({ app, browser }) => {
  await app.open()
  await app.rename('Ada')
  await app.choose('Statistics')
  const backup = await exportBackup(app)
  const other = await new App(await browser.newPage(), app.url).open()
  await other.choose('Statistics')
  await importBackup(other, backup)
  await expect(other.page.locator('.score')).toContainText('Ada')
  await other.page.close()
})

test('tabs follow each other’s preferences, and neither undoes the other’s', async ({ app, newTab }) => {
  await app.open()
  const other = await newTab()
  await app.chooseTheme('Dark')
  await expect(theme(other)).toHaveAttribute('data-theme', 'dark')
  await other.toggleSound()
  await expect.poll(() => storedIn(app, 'preferences')).toHaveLength(2)
  await app.reload()
  await expect(theme(app)).toHaveAttribute('data-theme', 'dark')
  await app.hasSound(false)
})

test('a last move and its result are stored together or not at all, and a reload loses neither', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(...X_WINS.slice(0, 4))
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await app.play(3)
  await expect(app.alert).toContainText('storage is full')
  expect(await storedIn(app, 'saves')).toMatchObject([{ progress: { moves: '1,4,2,5' } }])
  await app.reload()
  await app.hasMarks('XXXOO....')
  await app.hasPlayed(1)
})

test('a winning move survives a reload while its write waits behind another tab’s', async ({
  app,
  page,
  newTab,
}) => {
  await app.open()
  await app.play(...X_WINS.slice(0, 4))
  const other = await newTab()
  await other.page.evaluate(async () => {
    const request = indexedDB.open('crosshatch')
    await new Promise((resolve) => (request.onsuccess = resolve))
    const results = request.result.transaction('results', 'readwrite').objectStore('results')
    const hold = () => window.letGo || (results.count().onsuccess = hold)
    hold()
  })
  await app.play(3)
  await page.reload()
  await other.page.evaluate(() => (window.letGo = true))
  await app.skipSplash()
  await app.isIn('won')
  await app.hasPlayed(1)
})

test('on plain http, where every visit starts a new save, old ones are pruned too', async ({
  app,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks)
  const fixture = databaseFixture(1)
  const [[, save]] = fixture.stores.saves.records
  fixture.stores.saves.records = Array.from({ length: 30 }, (_, at) => [
    `tic-tac-toe/s${at}`,
    { ...save, at, progress: { ...save.progress, id: `round${at}` } },
  ])
  await plantDatabase(app, fixture)
  await app.open()
  await expect
    .poll(async () => (await storedIn(app, 'saves')).map(({ at }) => at))
    .toEqual([20, 21, 22, 23, 24, 25, 26, 27, 28, 29])
})
