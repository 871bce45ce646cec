import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore, type StoreNames } from 'idb'
import type { Problem } from '#machines/app/machine.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { NewerVersionError } from '#machines/core/records.ts'

/** Values are `unknown` because nothing is trusted until it has been parsed. See docs/storage.md. */
export interface Schema extends DBSchema {
  preferences: { key: string; value: unknown }
  saves: { key: string; value: unknown }
  results: { key: number; value: unknown; indexes: { id: string } }
  summaries: { key: string; value: unknown }
  setAside: { key: number; value: unknown }
}

type Name = StoreNames<Schema>

export interface Database {
  /** Null while the browser will not let us at the data. */
  connection: IDBPDatabase<Schema> | null
  /** Resolves to whether the change is stored. It never rejects: the player is told instead. */
  write<N extends Name>(
    name: N,
    change: (store: IDBPObjectStore<Schema, [N], N, 'readwrite'>) => Promise<unknown>,
  ): Promise<boolean>
  /** Runs `parse` on a record. One that fails is set aside, unless a newer version wrote it. */
  read<T>(name: Name, key: string | number, raw: unknown, parse: (raw: unknown) => T): T | undefined
  /** Tells the player that storage has failed. */
  fail(error: unknown): void
}

const NOT_KEPT = 'You can play on, but your progress is not being kept'
const NEWER = 'A newer version of Crosshatch saved data here, which has been left untouched.'
const OPEN_TIMEOUT_MS = 4000

const nameOf = (error: unknown): string => (error instanceof Error ? error.name : '')

function explain(error: unknown): Problem {
  const name = nameOf(error)
  if (name === 'VersionError') return { text: `${NEWER} ${NOT_KEPT} until you update.`, reload: true }
  if (name === 'QuotaExceededError') return { text: `${NOT_KEPT}: this device’s storage is full.` }
  return { text: `${NOT_KEPT}: the browser’s storage is blocked or failing (${errorMessage(error)}).` }
}

function createStores(db: IDBPDatabase<Schema>): void {
  db.createObjectStore('preferences')
  db.createObjectStore('saves')
  db.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'id', { unique: true })
  db.createObjectStore('summaries')
  db.createObjectStore('setAside', { autoIncrement: true })
}

export async function openDatabase(report: (problem: Problem) => void): Promise<Database> {
  let failing = false

  async function setAside(name: Name, key: string | number, value: unknown, reason: string): Promise<void> {
    const tx = database.connection?.transaction([name, 'setAside'], 'readwrite')
    if (!tx) return
    await Promise.all([
      tx.objectStore('setAside').add({ store: name, key, at: Date.now(), reason, value }),
      tx.objectStore(name).delete(key),
      tx.done,
    ])
  }

  const database: Database = {
    connection: null,
    fail(error) {
      // Once for each spell of trouble, so that a dismissed alert does not come back with every move.
      if (!failing) report(explain(error))
      failing = true
    },
    async write(name, change) {
      try {
        const tx = database.connection?.transaction(name, 'readwrite')
        if (!tx) return false
        tx.done.catch(() => undefined)
        const request = change(tx.objectStore(name))
        // A write that reads nothing and commits at once survives a reload in the same instant.
        tx.commit()
        await Promise.all([request, tx.done])
        failing = false
        return true
      } catch (error) {
        if (nameOf(error) === 'ConstraintError') return true // It is there already.
        database.fail(error)
        return false
      }
    },
    read(name, key, raw, parse) {
      try {
        return parse(raw)
      } catch (error) {
        if (error instanceof NewerVersionError) {
          report({ text: `${NEWER} Update to see it.`, reload: true })
        } else {
          report({
            text: 'Some saved data could not be read. It has been set aside, and the rest has loaded.',
          })
          setAside(name, key, raw, errorMessage(error)).catch((cause: unknown) => database.fail(cause))
        }
        return undefined
      }
    },
  }

  function lose(error: DOMException): void {
    database.connection?.close()
    database.connection = null
    database.fail(error)
  }

  try {
    database.connection = await Promise.race([
      openDB<Schema>('crosshatch', 1, {
        upgrade: createStores,
        blocking: (_, next) => lose(new DOMException('it was cleared', next ? 'VersionError' : 'AbortError')),
        terminated: () => lose(new DOMException('it was closed')),
      }),
      new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error('it did not answer'))),
    ])
  } catch (error) {
    database.fail(error)
  }
  return database
}
