import { readFileSync } from 'node:fs'
import { expect, TIE, X_WINS } from './support/app.ts'
import { exportBackup, importBackup, storedIn } from './support/database.ts'
import { inviteByLink, test } from './support/friends.ts'

/** Lets a test do to the app's connection what a browser may do. The tests' own connections name no version. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = function (name, version) {
      if (version && window.isAsleep) throw new DOMException('Connection lost.', 'UnknownError')
      const request = open.call(this, name, version)
      if (version) request.addEventListener('success', () => (window.connection = request.result))
      return request
    }
    const { transaction } = IDBDatabase.prototype
    IDBDatabase.prototype.transaction = function (...args) {
      const tx = transaction.apply(this, args)
      if (this.isDying) {
        tx.commit = () => undefined
        queueMicrotask(() => tx.abort())
      }
      return tx
    }
  }),
)

const CLOSINGS = {
  'closes it and says so': () => {
    window.connection.close()
    window.connection.dispatchEvent(new Event('close'))
  },
  'closes it silently': () => window.connection.close(),
  'aborts its transactions': () => void (window.connection.isDying = true),
}

const valuesIn = async (app, store) => JSON.stringify(await storedIn(app, store))

for (const [how, closing] of Object.entries(CLOSINGS)) {
  test(`when the browser ${how}, a new connection stores and reads everything`, async ({ app, page }) => {
    const close = () => page.evaluate(closing)
    await app.open()
    await app.play(...X_WINS.slice(0, 4))
    await close()
    await app.play(3)
    await expect.poll(() => storedIn(app, 'results')).toHaveLength(1)

    await close()
    await app.rename('Ada')
    await expect.poll(() => valuesIn(app, 'profiles')).toContain('Ada')
    await close()
    await app.choose('Past games')
    await expect(page.getByRole('button', { name: /^Review/ })).toHaveCount(1)

    await app.choose('Statistics')
    await close()
    expect(JSON.parse(await exportBackup(app)).results).toHaveLength(1)
    await close()
    await importBackup(app, readFileSync('tests/fixtures/backup-v1.json'))
    await app.showsGamesPlayed(4)
    await app.press('Escape')

    await close()
    await app.open('#/wheel')
    await app.button('Spin').waitFor()
    await close()
    await app.open('#/')
    await app.hasMarks('XXXOO....')
    await expect(app.alert).toBeHidden()
    expect(await storedIn(app, 'results')).toHaveLength(4)
  })
}

test('what waited while it could not be opened is stored once it can, with nothing more done', async ({
  app,
  page,
}) => {
  await app.open()
  await page.evaluate(() => {
    window.isAsleep = true
    window.connection.close()
  })
  await app.play(...X_WINS)
  await expect(app.alert).toContainText('closed its storage')
  await app.button('Play again').click()
  await app.play(...TIE)
  await app.rename('Ada')
  await app.chooseTheme('Dark')
  await inviteByLink(app)
  await app.play(5)
  await app.choose('Daily puzzle')
  await app.button('Hint').click()
  await expect(app.dialog.getByRole('button', { name: 'keeps the win' })).toBeVisible()
  await expect(app.alert).toHaveCount(2)
  expect(await storedIn(app, 'results')).toEqual([])

  await page.evaluate(() => (window.isAsleep = false))
  await expect(app.alert).toHaveCount(0)
  expect(await storedIn(app, 'results')).toHaveLength(2)
  expect(await valuesIn(app, 'profiles')).toContain('Ada')
  expect(await valuesIn(app, 'preferences')).toContain('dark')
  expect(await storedIn(app, 'daily')).toMatchObject([{ value: { hints: 1 } }])
  expect(await storedIn(app, 'matches')).toMatchObject([{ value: { moves: [4] } }])
  expect(await storedIn(app, 'saves')).toMatchObject([{ progress: { match: { moves: [4] } } }])
})

test('while it cannot be opened, Undo and a visit to another game keep the round and the names', async ({
  app,
  page,
}) => {
  await app.open()
  await app.rename('Ada')
  await app.play(5, 1)
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('crosshatch/journal'))).toBe('')
  await page.evaluate(() => {
    window.isAsleep = true
    window.connection.close()
  })
  await app.open('#/wheel')
  await app.button('Spin').waitFor()
  await app.open('#/')
  await app.hasMarks('O...X....')
  await app.choose('New game')
  await app.isIn('game.running.undoable')
  await app.button('Undo').click()
  await app.hasMarks('O...X....')
  await expect(app.score).toContainText('Ada')
})

test('a result is stored once if the connection goes after its write, but before the answer', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(...X_WINS.slice(0, 4))
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype
    IDBObjectStore.prototype.add = function (result) {
      IDBObjectStore.prototype.add = add
      const request = add.call(this, result)
      window.connection.close()
      this.transaction.dispatchEvent(new Event('abort'))
      return request
    }
  })
  await app.play(3)
  await expect.poll(() => storedIn(app, 'results')).not.toEqual([])
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('crosshatch/journal'))).toBe('')
  expect(await storedIn(app, 'results')).toHaveLength(1)
  await app.hasPlayed(1)
  await expect(app.alert).toBeHidden()
})

test('after the site’s data is cleared, the open tab counts from nothing and goes on saving', async ({
  app,
  page,
  context,
}) => {
  await app.open()
  await app.play(...X_WINS)
  await app.choose('Statistics')
  await expect.poll(() => storedIn(app, 'results')).toHaveLength(1)
  await app.showsGamesPlayed(1)
  const browser = await context.newCDPSession(page)
  await browser.send('Storage.clearDataForOrigin', {
    origin: new URL(app.url).origin,
    storageTypes: 'indexeddb',
  })
  await app.showsGamesPlayed(0)
  await app.press('Escape')
  await app.button('Play again').click()
  await app.play(...TIE)
  await expect.poll(() => storedIn(app, 'results')).toHaveLength(1)
})
