import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { App, expect, test, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { exportBackup, importBackup, storedIn } from './support/database.ts'

const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8')

const everything = (app) =>
  Promise.all(['results', 'saves', 'profiles', 'preferences'].map((name) => storedIn(app, name)))

test('a backup moves results, names and the game in progress to another browser', async ({
  app,
  browser,
}) => {
  await app.open()
  await app.rename('一', 'two')
  await app.play(...X_WINS)
  await app.button('Play again').click()
  await app.play(9)
  await app.choose('Statistics')
  const backup = await exportBackup(app)

  const other = await new App(await browser.newPage(), app.url).open()
  await other.choose('Statistics')
  await importBackup(other, Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'))
  await expect(other.dialog).toContainText('Imported 1 result and 1 saved game')
  await other.showsGamesPlayed(1)
  await other.press('Escape')
  await other.hasMarks('........X')
  await expect(other.score).toContainText('一: 1')
  await other.page.close()
})

test('a backup keeps its accents however an editor has saved it', async ({ app, browser }) => {
  const saved = [
    Buffer.from(`\ufeff${FIXTURE}`),
    Buffer.from(`\ufeff${FIXTURE}`, 'utf16le').swap16(),
    // A player can paste the character that stands for an unreadable byte.
    Buffer.from(FIXTURE.replaceAll('Équipe rouge', 'Équipe rouge \ufffd')),
  ]
  for (const content of saved) {
    const other = await new App(await browser.newPage(), app.url).open()
    await other.choose('Statistics')
    await importBackup(other, content)
    await expect(other.dialog).toContainText('Équipe rouge')
    await other.page.close()
  }
})

test('a backup that is not Unicode is refused, and nothing is imported', async ({ app }) => {
  await app.open()
  await app.choose('Statistics')
  await importBackup(app, Buffer.from(FIXTURE, 'latin1'))
  await expect(app.alert).toContainText('The file is not Unicode text. Save it as UTF-8')
  await app.showsGamesPlayed(0)
})

test('an import merges, spares the game in progress, and changes nothing the second time', async ({
  app,
}) => {
  await app.open()
  await app.play(...X_WINS)
  await app.button('Play again').click()
  await app.play(9)
  await app.choose('Statistics')
  await importBackup(app, FIXTURE)
  await app.showsGamesPlayed(4)
  const merged = await everything(app)
  await importBackup(app, FIXTURE)
  await expect(app.dialog).toContainText('already here')
  expect(await everything(app)).toEqual(merged)
  await app.reload()
  await app.hasMarks('........X')
})

test('a bad file is refused with its cause and changes nothing', async ({ app, page }, info) => {
  const path = info.outputPath('huge.json')
  writeFileSync(path, FIXTURE)
  truncateSync(path, 260_000_000)
  await app.open()
  await app.choose('Statistics')
  for (const [content, cause] of [
    [FIXTURE.slice(0, 900), 'cut short'],
    ['[1, 2]', 'not a Crosshatch backup'],
    [FIXTURE.replace('"winner":null', '"winner":"X"'), 'Result 3 is damaged'],
    [{ path }, 'the limit is 250 MB'],
  ]) {
    await importBackup(app, content)
    await expect(app.alert).toContainText(cause)
  }
  await expectAccessible(page, 'a refused import')
  expect(await everything(app)).toEqual([[], [], [], []])
})

test('an import that fails part-way leaves nothing behind', async ({ app, page }) => {
  await app.open()
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype
    IDBObjectStore.prototype.add = function (...args) {
      if (this.name === 'saves') throw new DOMException('', 'QuotaExceededError')
      return add.apply(this, args)
    }
  })
  await app.choose('Statistics')
  await importBackup(app, FIXTURE)
  await expect(app.alert).toContainText('Nothing was imported. This device’s storage is full.')
  expect(await everything(app)).toEqual([[], [], [], []])
})

test('a long import shows its progress', async ({ app, page }) => {
  const backup = JSON.parse(FIXTURE)
  backup.results = Array.from({ length: 4000 }, (_, index) => ({
    ...backup.results[index % 3],
    id: `game${index}`,
  }))
  await app.open()
  await app.choose('Statistics')
  await page.evaluate(() => {
    window.shares = new Set()
    const note = () => window.shares.add(document.querySelector('progress')?.value)
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true })
  })
  await importBackup(app, JSON.stringify(backup))
  await app.showsGamesPlayed('4,000')
  expect(
    await page.evaluate(() => [...window.shares].filter((share) => share > 0 && share < 1).length),
  ).toBeGreaterThan(3)
})
