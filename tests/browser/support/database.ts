import { readFileSync } from 'node:fs'

/** A dump of the database. It writes a Map as `{ $map }` and a Set as `{ $set }`. */
export const databaseFixture = (version) =>
  JSON.parse(readFileSync(`tests/fixtures/database-v${version}.json`, 'utf8'))

/** Builds a database from a fixture alone, on a page of the app's origin that does not run the app. */
export async function plantDatabase({ page, url }, fixture) {
  await page.goto(`${url}licences.txt`)
  await page.evaluate(async ({ version, stores }) => {
    const revive = (_, value) =>
      value?.$map ? new Map(value.$map) : value?.$set ? new Set(value.$set) : value
    const request = indexedDB.open('crosshatch', version)
    request.onupgradeneeded = () => {
      for (const [name, { autoIncrement, uniqueIndex, indexes = [], records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { autoIncrement })
        if (uniqueIndex) store.createIndex(uniqueIndex, uniqueIndex, { unique: true })
        for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique })
        for (const [key, value] of records) store.add(JSON.parse(JSON.stringify(value), revive), key)
      }
    }
    await new Promise((resolve) => (request.onsuccess = resolve))
    request.result.close()
  }, fixture)
}

export const storedIn = ({ page }, name) =>
  page.evaluate(async (name) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await done(indexedDB.open('crosshatch'))
    const records = await done(database.transaction(name).objectStore(name).getAll())
    database.close()
    return records
  }, name)

/** Makes this tab's writes fail as on a full disk, until `window.full` is false. */
export const fillStorage = ({ page }) =>
  page.evaluate(() => {
    window.full = true
    for (const method of ['add', 'put']) {
      const real = IDBObjectStore.prototype[method]
      IDBObjectStore.prototype[method] = function (...args) {
        if (window.full) throw new DOMException('', 'QuotaExceededError')
        return real.apply(this, args)
      }
    }
  })

export async function exportBackup(app) {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Export backup').click(),
  ])
  return readFileSync(await download.path(), 'utf8')
}

/** Takes the file's content, or `{ path }`. */
export async function importBackup(app, content) {
  const [chooser] = await Promise.all([
    app.page.waitForEvent('filechooser'),
    app.button('Import backup').click(),
  ])
  await chooser.setFiles(
    content.path ?? { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) },
  )
}
