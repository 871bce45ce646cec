import type { StoredFields } from '#machines/core/profile.ts'
import type { StoredResult, StoredSave } from '#machines/core/records.ts'
import { sendToAllTabs, sendToOtherTabs } from './changes.ts'
import {
  connection,
  noteRecord,
  readFrom,
  reportFailure,
  reportRecovery,
  withReconnection,
} from './database.ts'
import { locateField } from './schema.ts'
import { tabStorage } from './tab.ts'

/** Records to store together, by a save's slot, a field's path and a result's id. */
interface Batch {
  saves: Map<string, StoredSave>
  fields: StoredFields
  results: Map<string, StoredResult>
}

/** What only this tab's memory holds, because its write is under way or has failed. */
export const unstored: Batch = { saves: new Map(), fields: new Map(), results: new Map() }

export const isEverythingStored = (): boolean =>
  unstored.saves.size + unstored.fields.size + unstored.results.size === 0

const storedListeners = new Set<() => void>()

/** Calls back each time that a write leaves nothing waiting. Returns a function that stops this. */
export function watchEverythingStored(listener: () => void): () => void {
  storedListeners.add(listener)
  return () => storedListeners.delete(listener)
}

/** The records whose write has failed. They go with the next write. */
const refused = new WeakSet<object>()
let hasAskedToPersist = false

/** Writes in one transaction. One that reads nothing and commits at once survives a reload in the same instant. */
async function write(batch: Batch): Promise<boolean> {
  // If this is a second try, a later write may have overtaken it, and must not be undone.
  const saves = stillWaiting(unstored.saves, batch.saves)
  const fields = stillWaiting(unstored.fields, batch.fields)
  const results = stillWaiting(unstored.results, batch.results)
  const located = Array.from(fields, ([path, field]) => ({ ...locateField(path), field }))
  const stores = [...located.map(({ store }) => store), ...(results.size > 0 ? (['results'] as const) : [])]
  const tx = connection()?.transaction(['saves', ...stores], 'readwrite')
  if (!tx) return false
  const requests: Promise<unknown>[] = []
  try {
    for (const [slot, save] of saves) requests.push(tx.objectStore('saves').put(save, slot))
    for (const { store, key, field } of located) requests.push(tx.objectStore(store).put(field, key))
    for (const result of results.values()) requests.push(tx.objectStore('results').add(result))
    tx.commit()
  } catch (error) {
    // A transaction that the browser has ended already throws when it is aborted.
    const settled = Promise.allSettled([...requests, tx.done])
    tx.abort()
    await settled
    throw error
  }
  await Promise.all([...requests, tx.done])
  for (const [slot, save] of saves) noteRecord('saves', slot, save)
  for (const { store, key, field } of located) noteRecord(store, key, field)
  return true
}

const isDuplicate = (error: unknown): boolean => error instanceof Error && error.name === 'ConstraintError'

/** A result that is stored already fails its whole transaction, so the rest is then written again without it. */
async function writeSkippingDuplicates(batch: Batch): Promise<boolean> {
  try {
    return await write(batch)
  } catch (error) {
    if (!isDuplicate(error)) throw error
  }
  const results = new Map(batch.results)
  for (const id of results.keys()) if (await readFrom('results')?.index('id').getKey(id)) results.delete(id)
  return write({ ...batch, results })
}

const stillWaiting = <Value>(waiting: Map<string, Value>, sent: Map<string, Value>): Map<string, Value> =>
  new Map([...sent].filter(([key, value]) => waiting.get(key) === value))

/** Adds records to those waiting, and returns them with the ones that failed before. */
function enqueue<Value extends object>(
  waiting: Map<string, Value>,
  fresh = new Map<string, Value>(),
): Map<string, Value> {
  for (const [key, value] of fresh) waiting.set(key, value)
  return new Map([...waiting].filter(([key, value]) => refused.delete(value) || fresh.has(key)))
}

function dequeue<Value extends object>(
  waiting: Map<string, Value>,
  sent: Map<string, Value>,
  isStored: boolean,
): void {
  for (const [key, value] of stillWaiting(waiting, sent)) {
    if (isStored) waiting.delete(key)
    else refused.add(value)
  }
}

/**
 * A reload cancels a write that is still waiting behind another tab's. sessionStorage is written at once and outlives
 * the reload, so what is unstored is noted there.
 */
function updateJournal(): void {
  const { saves, fields, results } = unstored
  const journal = { saves: [...saves], fields: [...fields], results: [...results] }
  tabStorage.set('journal', isEverythingStored() ? '' : JSON.stringify(journal))
}

function askToPersist(): void {
  if (!hasAskedToPersist && 'storage' in navigator) void navigator.storage.persist().catch(() => undefined)
  hasAskedToPersist = true
}

/** Stores records together or not at all, with any that failed before. It never rejects: a failure is reported instead. */
export async function store({ saves, fields, results }: Partial<Batch>): Promise<void> {
  const batch = {
    saves: enqueue(unstored.saves, saves),
    fields: enqueue(unstored.fields, fields),
    results: enqueue(unstored.results, results),
  }
  updateJournal()
  const isStored = await withReconnection(() => writeSkippingDuplicates(batch)).catch((error: unknown) => {
    reportFailure(error)
    return false
  })
  dequeue(unstored.saves, batch.saves, isStored)
  dequeue(unstored.fields, batch.fields, isStored)
  dequeue(unstored.results, batch.results, isStored)
  updateJournal()

  if (isStored && isEverythingStored()) {
    reportRecovery()
    storedListeners.forEach((listener) => listener())
  }
  if (fields?.size) sendToOtherTabs({ fields })
  if (batch.results.size === 0) return
  if (isStored) askToPersist()
  sendToAllTabs('results')
}

/** Stores what has failed before. Statistics that were read while storage was failing are then read again. */
export async function storeWaiting(): Promise<void> {
  await store({})
  if (isEverythingStored()) sendToAllTabs('results')
}
