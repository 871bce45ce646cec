import type { StoredResult } from '#machines/core/records.ts'
import { write } from './database.ts'

/** The results that only this tab's memory holds. */
export const unstoredResults = new Set<StoredResult>()

const refused = new WeakSet<StoredResult>()
const listeners = new Set<() => void>()
const notifyListeners = (): void => listeners.forEach((listener) => listener())
const otherTabs = new BroadcastChannel('crosshatch')
otherTabs.onmessage = notifyListeners
let hasAskedToPersist = false

/** Tells this tab and the others that the results have changed. */
export function announceResults(): void {
  otherTabs.postMessage('results')
  notifyListeners()
}

/** Calls back whenever the results change, in this tab or another. Returns a function that stops this. */
export function watchResults(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

async function store(result: StoredResult): Promise<void> {
  if (await write('results', (results) => results.add(result))) {
    unstoredResults.delete(result)
    if (!hasAskedToPersist && 'storage' in navigator) void navigator.storage.persist().catch(() => undefined)
    hasAskedToPersist = true
  } else refused.add(result)
  announceResults()
}

export function addResult(result: StoredResult): void {
  unstoredResults.add(result)
  void store(result)
}

/** Tries again to store what could not be stored before. */
export function retryResults(): void {
  for (const result of unstoredResults) if (refused.delete(result)) void store(result)
}
