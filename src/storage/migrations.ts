import type { IDBPDatabase, IDBPTransaction, StoreNames } from 'idb'
import type { Schema } from './schema.ts'

// The steps that bring the database up to date. A released step never changes, so none relies on today's schema.
// The records themselves are converted as they are read: see "Migrations" in docs/storage.md.

type Database = IDBPDatabase<Schema>
export type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>

function toVersion1(database: Database): void {
  database.createObjectStore('preferences')
  database.createObjectStore('saves')
  database.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'id', { unique: true })
  database.createObjectStore('summaries')
  database.createObjectStore('setAside', { autoIncrement: true })
}

/** Version 1 kept every field in `preferences`, under its owner, a slash and its name. */
function moveField(upgrade: Upgrade, key: string, record: unknown): Promise<unknown> {
  const [, owner, name] = /^([^/]+)\/(.*)$/s.exec(key) ?? []
  if (name === undefined) {
    const reason = 'Its key names no owner.'
    return upgrade
      .objectStore('setAside')
      .add({ store: 'preferences', key, at: Date.now(), reason, value: record })
  }
  if (owner === 'app') return upgrade.objectStore('preferences').put(record, name)
  if (owner === 'matches' || owner === 'daily') return upgrade.objectStore(owner).put(record, name)
  return upgrade.objectStore('profiles').put(record, key)
}

/** Version 1 may also have the theme and the sound in one record, `v1`. A field of the same name wins against it. */
function splitPreferences(records: Map<string, unknown>): void {
  const whole = records.get('v1')
  if (typeof whole !== 'object' || whole === null) return
  records.delete('v1')
  for (const [name, value] of Object.entries<unknown>({ ...whole }))
    if (!records.has(`app/${name}`)) records.set(`app/${name}`, { version: 1, at: 0, value })
}

/** Gives each kind of field its own store, and indexes the results by game and time. */
async function toVersion2(database: Database, upgrade: Upgrade): Promise<void> {
  for (const name of ['profiles', 'matches', 'daily'] as const) database.createObjectStore(name)

  const preferences = upgrade.objectStore('preferences')
  const [keys, values] = await Promise.all([preferences.getAllKeys(), preferences.getAll()])
  const records = new Map(keys.map((key, index) => [key, values[index]]))
  splitPreferences(records)
  await preferences.clear()
  for (const [key, record] of records) await moveField(upgrade, key, record)

  // The summaries are only a cache, and those of version 1 are all for formats that have been replaced.
  await upgrade.objectStore('summaries').clear()
  upgrade.objectStore('results').createIndex('gameAndTime', ['game', 'at'])
}

/** Runs every step after `oldVersion`, which is 0 for a new database. They share one transaction. */
export async function migrateDatabase(
  database: Database,
  oldVersion: number,
  upgrade: Upgrade,
): Promise<void> {
  if (oldVersion < 1) toVersion1(database)
  if (oldVersion < 2) await toVersion2(database, upgrade)
}
