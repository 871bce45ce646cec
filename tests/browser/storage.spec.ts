import { expect, test, TIE, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { databaseFixture, exportBackup, fillStorage, plantDatabase, storedIn } from './support/database.ts'

test('a version 1 database opens whole', async ({ app, page }) => {
  await plantDatabase(app, databaseFixture(1))
  await app.open()
  await app.hasMarks('X...O....')
  await expect(app.score.getByRole('listitem')).toHaveText(['Équipe rouge: 0', 'Hoot Hard: 1', 'Ties 1'])
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await app.hasPlayed(3)
  await expect(app.alert).toBeHidden()
})

test('with storage blocked the game plays on from memory, and can still be exported', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError')
    }
    navigator.locks.request = async () => get()
    for (const name of ['indexedDB', 'sessionStorage', 'localStorage'])
      Object.defineProperty(window, name, { get })
  })
  await app.open()
  await expect(app.alert).toContainText('progress is not being kept')
  await expectAccessible(page, 'storage blocked')
  await app.rename('Ada')
  await app.play(...X_WINS)
  await app.open('#/wheel')
  await app.button('Spin').waitFor()
  await app.open('#/')
  await expect(app.status).toContainText('Ada wins')
  await app.choose('Statistics')
  await app.showsGamesPlayed(1)
  expect(JSON.parse(await exportBackup(app)).results).toHaveLength(1)
})

test('with storage full nothing is lost, and it is all stored once there is room', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.hasPlayed(1)
  await fillStorage(app)
  await app.button('Play again').click()
  await expect(app.alert).toContainText('storage is full')
  await app.play(...TIE)
  await app.hasPlayed(2)

  await page.evaluate(() => (window.full = false))
  await app.button('Play again').click()
  await expect.poll(() => storedIn(app, 'results')).toHaveLength(2)
  await expect(app.alert).toBeHidden()
  await app.reload()
  await app.hasPlayed(2)
})

test('unreadable records are set aside, and the rest loads', async ({ app }) => {
  const fixture = databaseFixture(1)
  const { saves, results } = fixture.stores
  saves.records[0][1].progress.moves = '1,1'
  results.records[1][1].data = null
  results.records.push([4, 'rubbish'])
  await plantDatabase(app, fixture)
  await app.open()
  await expect(app.alert).toContainText('set aside')
  await app.hasPlayed(2)
  const kept = async () => (await storedIn(app, 'setAside')).map(({ value }) => value)
  await expect.poll(kept).toEqual([saves.records[0][1], results.records[1][1], 'rubbish'])
})

test('damaged totals are rebuilt from the results', async ({ app, page }) => {
  await plantDatabase(app, databaseFixture(1))
  await app.open()
  await app.hasPlayed(3)
  await page.evaluate(async () => {
    const request = indexedDB.open('crosshatch')
    await new Promise((resolve) => (request.onsuccess = resolve))
    const tx = request.result.transaction('summaries', 'readwrite')
    tx.objectStore('summaries').put({ upTo: 3, summary: 'rubbish', labels: new Map() }, 'tic-tac-toe/2')
    await new Promise((resolve) => (tx.oncomplete = resolve))
  })
  await app.reload()
  await app.hasPlayed(3)
})

test('a newer version’s records are left untouched, even by a reset', async ({ app }) => {
  const fixture = databaseFixture(1)
  const [save, result] = [fixture.stores.saves.records[0][1], fixture.stores.results.records[1][1]]
  save.version = result.version = 99
  await plantDatabase(app, fixture)
  await app.open()
  await expect(app.alert).toContainText('newer version')
  await app.play(...X_WINS)
  await app.choose('Statistics')
  await app.showsGamesPlayed(3)
  await app.button('Reset').click()
  await app.button('Yes, reset').click()
  await app.showsGamesPlayed(0)
  expect(await storedIn(app, 'results')).toEqual([result])
  expect(await storedIn(app, 'saves')).toContainEqual(save)
})

test('a newer version’s database is left untouched', async ({ app }) => {
  await plantDatabase(app, { ...databaseFixture(1), version: 99 })
  await app.open()
  await expect(app.alert).toContainText(/newer version.*not being kept/)
  await app.play(...X_WINS)
  await app.hasPlayed(1)
  expect(await storedIn(app, 'results')).toHaveLength(3)
})

test('an open tab does not hold up a newer version’s upgrade', async ({ app, page }) => {
  await app.open()
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('crosshatch', 99).onsuccess = resolve)))
  await expect(app.alert).toContainText('newer version')
  await app.play(...X_WINS)
  await app.isIn('won')
})

test('persistent storage is asked for once there is a result', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)))
  await app.open()
  await app.play(...X_WINS.slice(0, 4))
  expect(await page.evaluate(() => window.asked)).toBeUndefined()
  await app.play(3)
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true)
})
