import { App, expect, test } from './support/app.ts'
import { databaseFixture, exportBackup, plantDatabase, storedIn } from './support/database.ts'

const PLAYED = databaseFixture('1-played')

/** The records of a store in version 1, or those of them whose keys match. */
const recordsIn = (store, keys = /./) =>
  PLAYED.stores[store].records.filter(([key]) => keys.test(key)).map(([, record]) => record)

test('the upgrade gives each kind of record its store, and loses none', async ({ app, page }) => {
  await plantDatabase(app, PLAYED)
  await app.open('#/hangman')
  await expect(page.getByLabel('Streak', { exact: true })).toHaveText('1')
  await expect(page.getByRole('img', { name: 'The word: C blank blank blank' })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')

  expect(await storedIn(app, 'preferences')).toEqual(recordsIn('preferences', /^app\//))
  expect(await storedIn(app, 'matches')).toEqual(recordsIn('preferences', /^matches\//))
  expect(await storedIn(app, 'daily')).toEqual(recordsIn('preferences', /^daily\//))
  expect(await storedIn(app, 'profiles')).toEqual(recordsIn('preferences', /^(?!(app|matches|daily)\/)/))
  expect(await storedIn(app, 'results')).toEqual(recordsIn('results'))

  // Tic-tac-toe's saves give up a field of the profile when that game is first opened.
  await app.open('#/')
  await app.choose('Statistics')
  const backup = await exportBackup(app)
  expect(JSON.parse(backup)).toMatchObject({ saves: { length: 7 }, results: { length: 19 }, setAside: [] })
  expect(backup).not.toContain('profileApart')
})

test('a preference of its own wins against the single record of preferences', async ({ app, page }) => {
  const fixture = databaseFixture(1)
  fixture.stores.preferences.records.push(['app/theme', { version: 1, at: 1, value: 'light' }])
  await plantDatabase(app, fixture)
  await app.open()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  expect(await storedIn(app, 'preferences')).toMatchObject([{ value: false }, { value: 'light' }])
})

test('a profile that is still inside its save is exported with it', async ({ app }) => {
  await plantDatabase(app, databaseFixture('1-conflicts'))
  await app.open('#/wheel')
  await app.choose('Statistics')
  expect(await exportBackup(app)).toContain('Second sketch')
})

test('tabs wait for an upgrade that an old tab holds up, and say why', async ({ app, context }) => {
  await plantDatabase(app, databaseFixture(1))
  await app.page.evaluate(async () => {
    const request = indexedDB.open('crosshatch')
    await new Promise((resolve) => (request.onsuccess = resolve))
    window.database = request.result
  })
  const tabs = [new App(await context.newPage(), app.url), new App(await context.newPage(), app.url)]
  for (const tab of tabs) await tab.page.goto(app.url)
  for (const tab of tabs) await expect(tab.alert).toContainText('updating your saved games')

  await app.page.evaluate(() => window.database.close())
  for (const tab of tabs) {
    await tab.skipSplash()
    await expect(tab.alert).toBeHidden()
    await tab.hasPlayed(3)
  }
})

test('an upgrade that runs out of room changes nothing, and is tried again', async ({ app, page }) => {
  await plantDatabase(app, PLAYED)
  await page.addInitScript(() => {
    if (sessionStorage.hasRoom) return
    IDBObjectStore.prototype.createIndex = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await app.open()
  await expect(app.alert).toContainText('Your saved games are safe')
  expect(await storedIn(app, 'preferences')).toEqual(recordsIn('preferences'))
  await app.play(1, 4, 2, 5, 3)
  await app.hasPlayed(1)

  await page.evaluate(() => (sessionStorage.hasRoom = 'yes'))
  await app.reload()
  await app.hasPlayed(13)
})

test('what the old version noted just before it reloaded is stored by the new one', async ({ app, page }) => {
  const at = Date.parse('2100-01-01')
  const [slot, save] = PLAYED.stores.saves.records.find(([key]) => key.startsWith('hangman/'))
  const journal = {
    saves: [[slot, { ...save, at, progress: { ...save.progress, guesses: ['z', 'c', 'a'] } }]],
    fields: [
      ['app/theme', { version: 1, at, value: 'light' }],
      ['hangman/streak.easy, own words', { version: 1, at, value: 7 }],
    ],
    results: [['late', { ...recordsIn('results').find(({ game }) => game === 'hangman'), id: 'late', at }]],
  }
  await plantDatabase(app, PLAYED)
  await page.evaluate((text) => sessionStorage.setItem('crosshatch/journal', text), JSON.stringify(journal))
  await app.open('#/hangman')
  await expect(page.getByRole('img', { name: 'The word: C A blank blank' })).toBeVisible()
  await expect(page.getByLabel('Streak', { exact: true })).toHaveText('7')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await app.hasPlayed(2)
})

const matchesUnderWay = (page) => page.getByRole('region', { name: 'Matches under way' }).getByRole('button')

test('the scores and the matches of version 1 are there after the upgrade', async ({ app, page }) => {
  await plantDatabase(app, PLAYED)
  await app.open()
  await app.choose('New game')
  await expect(app.score).toContainText('Ann: 3')
  await expect(app.score).toContainText('Zoë: 1')
  await app.choose('Invite a friend')
  await expect(matchesUnderWay(page)).toHaveCount(2)
  await matchesUnderWay(page).filter({ hasText: 'By link' }).click()
  await expect(app.score).toContainText('Ann: 1')
  await expect(app.score).toContainText('Zoë: 0')
})

test('a database of version 2 opens whole', async ({ app, page }) => {
  await plantDatabase(app, databaseFixture(2))
  await app.open()
  await app.hasMarks('........X')
  await expect(app.score).toContainText(/Ann: 2.*Zoë: 0/s)
  await app.hasPlayed(4)
  await app.choose('Invite a friend')
  await expect(matchesUnderWay(page)).toHaveText([/Cat\s+Your turn/, /Bob\s+Their turn/])
  expect(await storedIn(app, 'setAside')).toEqual([])
})
