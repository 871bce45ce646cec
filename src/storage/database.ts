import type { IDBPDatabase, StoreNames } from 'idb'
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
}

let database: IDBPDatabase<Schema> | null = null
let listener: StorageListener | undefined
let isFailing = false

/** The open database, or null while the browser will not let us at it. */
export const connection = (): IDBPDatabase<Schema> | null => database

const errorName = (error: unknown): string => (error instanceof Error ? error.name : '')

/** Reports once for each spell of trouble, so that a dismissed alert does not come back with every move. */
function reportOnce(problem: Problem): void {
  if (!isFailing) listener?.onProblem(problem)
  isFailing = true
}

/** Shows the player that storage has failed. */
export function reportFailure(error: unknown): void {
  if (error instanceof UpgradeError) reportOnce({ code: 'upgradeFailed' })
  else if (errorName(error) === 'VersionError') reportOnce({ code: 'newerDatabase' })
  else if (errorName(error) === 'QuotaExceededError') reportOnce({ code: 'storageFull' })
  else reportOnce({ code: 'storageFailed', detail: errorMessage(error) })
}

export function reportRecovery(): void {
  if (isFailing) listener?.onRecovery()
  isFailing = false
}

/** A store's records by key, or only those of one game. A failure is reported, and reads as none. */
export async function readGroup(name: 'saves' | FieldStore, game?: string): Promise<Map<string, unknown>> {
  try {
    const store = database?.transaction(name).store
    // In Unicode, 0 follows the slash.
    const range = store && game ? IDBKeyRange.bound(`${game}/`, `${game}0`, false, true) : null
    const [keys = [], records] = await Promise.all([store?.getAllKeys(range), store?.getAll(range)])
    return new Map(keys.map((key, index) => [key, records?.[index]]))
  } catch (error) {
    reportFailure(error)
    return new Map()
  }
}

function disconnect(problem: Problem): void {
  database?.close()
  database = null
  reportOnce(problem)
}

/** Always resolves: where storage fails, the app works from memory, and the listener hears why. */
export async function openDatabase(storageListener: StorageListener): Promise<void> {
  listener = storageListener
  try {
    const onSlowUpgrade = (): void => reportOnce({ code: 'storageUpgrading' })
    database = (await open({ onSlowUpgrade, onLost: disconnect }).finally(reportRecovery)) ?? null
    if (!database) reportOnce({ code: 'storageSilent' })
  } catch (error) {
    reportFailure(error)
  }
}

/** Resolves once the writes under way have ended, as each of them locks `saves`, and a read is queued behind them. */
export async function finishWrites(): Promise<void> {
  try {
    await database?.count('saves')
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
      setAside(name, key, raw, errorMessage(error)).catch(reportFailure)
    }
    return undefined
  }
}
