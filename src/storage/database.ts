import type { IDBPDatabase, IDBPObjectStore, StoreNames } from 'idb'
import type { Problem } from '#machines/app/problems.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { NewerVersionError } from '#machines/core/records.ts'
import { open, UpgradeError } from './open.ts'
import type { FieldStore, Schema } from './schema.ts'

type StoreName = StoreNames<Schema>

interface StorageListener {
  onProblem(problem: Problem): void
  /** Everything has been stored again after a failure, or a slow upgrade is over. */
  onRecovery(): void
  /** The browser has closed the connection, or it could not be opened again. */
  onClosed(): void
}

let database: IDBPDatabase<Schema> | null = null
let listener: StorageListener | undefined
let isFailing = false
let reopening: Promise<void> | undefined

/** The database, or null if the browser will not let us at it. Use it inside `withReconnection`, as it may be closed. */
export const connection = (): IDBPDatabase<Schema> | null => database

/** Begins to read one store. If the browser aborts that, it is the request that rejects, and nothing else. */
export function readFrom<Name extends StoreName>(
  name: Name,
): IDBPObjectStore<Schema, [Name], Name> | undefined {
  const tx = database?.transaction(name)
  tx?.done.catch(() => undefined)
  return tx?.objectStore(name)
}

const errorName = (error: unknown): string => (error instanceof Error ? error.name : '')

/** What browsers throw on a connection that they have closed, and abort its transactions with. */
const CLOSED_ERRORS = ['InvalidStateError', 'TransactionInactiveError', 'AbortError', 'UnknownError']

const isClosedError = (error: unknown): boolean =>
  error instanceof Error && CLOSED_ERRORS.includes(errorName(error.cause ?? error))

/** Reports once for each spell of trouble, so that a dismissed alert does not come back with every move. */
function reportOnce(problem: Problem): void {
  if (!isFailing) listener?.onProblem(problem)
  isFailing = true
}

/** Shows the player that storage has failed. */
export function reportFailure(error: unknown): void {
  if (error instanceof UpgradeError) reportOnce({ code: 'upgradeFailed' })
  else if (database && isClosedError(error)) {
    reportOnce({ code: 'storageClosed' })
    listener?.onClosed()
  } else if (errorName(error) === 'VersionError') reportOnce({ code: 'newerDatabase' })
  else if (errorName(error) === 'QuotaExceededError') reportOnce({ code: 'storageFull' })
  else reportOnce({ code: 'storageFailed', detail: errorMessage(error) })
}

export function reportRecovery(): void {
  if (isFailing) listener?.onRecovery()
  isFailing = false
}

type GroupStore = 'saves' | FieldStore

const lastSeen: Partial<Record<GroupStore, Map<string, unknown>>> = {}

/** Notes a record that this tab has read or written, so that a game can start from it while the database is closed. */
export function noteRecord(name: GroupStore, key: string, record: unknown): void {
  lastSeen[name] ??= new Map()
  lastSeen[name].set(key, record)
}

/** A store's records by key, or only those of one game. A failure is reported, and reads as what this tab saw last. */
export async function readGroup(name: GroupStore, game?: string): Promise<Map<string, unknown>> {
  async function read(): Promise<Map<string, unknown>> {
    const store = readFrom(name)
    if (!store) return new Map()
    // In Unicode, 0 follows the slash.
    const range = game ? IDBKeyRange.bound(`${game}/`, `${game}0`, false, true) : null
    const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)])
    return new Map(keys.map((key, index) => [key, records[index]]))
  }

  try {
    const records = await withReconnection(read)
    records.forEach((record, key) => noteRecord(name, key, record))
    return records
  } catch (error) {
    reportFailure(error)
    return new Map([...(lastSeen[name] ?? [])].filter(([key]) => !game || key.startsWith(`${game}/`)))
  }
}

function disconnect(problem: Problem): void {
  database?.close()
  database = null
  reportOnce(problem)
}

const connect = (): ReturnType<typeof open> =>
  open({
    onSlowUpgrade: () => reportOnce({ code: 'storageUpgrading' }),
    onLost: disconnect,
    onClosed: () => listener?.onClosed(),
  })

/** If this fails, the closed connection stays in place, so that the next use of it tries again. */
async function reopen(): Promise<void> {
  database?.close()
  try {
    database = (await connect()) ?? database
  } catch (error) {
    if (errorName(error) === 'VersionError') disconnect({ code: 'newerDatabase' })
  }
}

/**
 * Runs a task that uses the database, at once. If the browser has closed the connection, as iOS does to a page in the
 * background, this opens it again and runs the task once more, so the task must be safe to repeat.
 */
export async function withReconnection<Value>(task: () => Value | Promise<Value>): Promise<Value> {
  const used = database
  try {
    return await task()
  } catch (error) {
    if (!database || !isClosedError(error)) throw error
    // Tasks that fail together share one new connection.
    if (database === used) await (reopening ??= reopen().finally(() => (reopening = undefined)))
    return task()
  }
}

/** Always resolves: where storage fails, the app works from memory, and the listener hears why. */
export async function openDatabase(storageListener: StorageListener): Promise<void> {
  listener = storageListener
  try {
    database = (await connect().finally(reportRecovery)) ?? null
    if (!database) reportOnce({ code: 'storageSilent' })
  } catch (error) {
    reportFailure(error)
  }
}

/** Resolves once the writes under way have ended, as each of them locks `saves`, and a read is queued behind them. */
export async function finishWrites(): Promise<void> {
  try {
    await withReconnection(() => readFrom('saves')?.count())
  } catch (error) {
    reportFailure(error)
  }
}

async function setAside(
  name: StoreName,
  key: string | number,
  value: unknown,
  reason: string,
): Promise<void> {
  const tx = database?.transaction([name, 'setAside'], 'readwrite')
  if (!tx) return
  await Promise.all([
    tx.objectStore('setAside').add({ store: name, key, at: Date.now(), reason, value }),
    tx.objectStore(name).delete(key),
    tx.done,
  ])
}

/** Runs `parse` on a record. One that fails is set aside, unless a newer version wrote it. */
export function parseRecord<Value>(
  name: StoreName,
  key: string | number,
  raw: unknown,
  parse: (raw: unknown) => Value,
): Value | undefined {
  try {
    return parse(raw)
  } catch (error) {
    if (error instanceof NewerVersionError) {
      listener?.onProblem({ code: 'newerRecord' })
    } else {
      listener?.onProblem({ code: 'recordSetAside' })
      // If this fails, the record is still in its place, and is set aside when it is next read.
      setAside(name, key, raw, errorMessage(error)).catch(reportFailure)
    }
    return undefined
  }
}
