import type { StoredResult } from '#machines/core/records.ts'
import type { Database } from './database.ts'

export interface Results {
  add(result: StoredResult): void
  /** Calls back whenever the results change, in this tab or another. Returns the way to stop. */
  watch(listener: () => void): () => void
  announce(): void
  /** Tries again to store what could not be stored before. */
  retry(): void
  /** The results that only this tab's memory holds. */
  unstored: Set<StoredResult>
}

export function createResults(database: Database): Results {
  const unstored = new Set<StoredResult>()
  const refused = new WeakSet<StoredResult>()
  const listeners = new Set<() => void>()
  const channel = new BroadcastChannel('crosshatch')
  const notify = (): void => listeners.forEach((listener) => listener())
  channel.onmessage = notify
  let askedToPersist = false

  function announce(): void {
    channel.postMessage('results')
    notify()
  }

  async function store(result: StoredResult): Promise<void> {
    if (await database.write('results', (results) => results.add(result))) {
      unstored.delete(result)
      if (!askedToPersist && 'storage' in navigator) void navigator.storage.persist().catch(() => undefined)
      askedToPersist = true
    } else refused.add(result)
    announce()
  }

  return {
    unstored,
    announce,
    add(result) {
      unstored.add(result)
      void store(result)
    },
    retry() {
      for (const result of unstored) if (refused.delete(result)) void store(result)
    },
    watch(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
