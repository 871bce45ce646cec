import type { Statistics } from '#machines/core/game.ts'
import { recordedGame, type StoredResult } from '#machines/core/records.ts'
import { sendToAllTabs } from './changes.ts'
import { connection } from './database.ts'
import { totalsKey } from './totals.ts'
import { unstored } from './writes.ts'

/** Deletes one game's results, except those that a newer version wrote and those that outlive a reset. */
export async function resetResults(game: string, statistics: Statistics): Promise<void> {
  const isErased = (raw: unknown): boolean =>
    recordedGame(raw) === game &&
    (raw as StoredResult).version <= statistics.version &&
    !statistics.outlivesReset?.((raw as StoredResult).data)
  const tx = connection()?.transaction(['results', 'summaries'], 'readwrite')
  if (tx) {
    tx.done.catch(() => undefined)
    const store = tx.objectStore('results')
    const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()])
    const goes = records.map(isErased)
    const deletions = [tx.objectStore('summaries').delete(totalsKey(game, statistics))]
    // A range for each run of neighbours is far quicker than a request for each result.
    for (let start = goes.indexOf(true); start >= 0;) {
      const gap = goes.indexOf(false, start)
      const end = gap < 0 ? goes.length : gap
      deletions.push(store.delete(IDBKeyRange.bound(keys[start], keys[end - 1])))
      start = goes.indexOf(true, end)
    }
    await Promise.all([...deletions, tx.done])
  }
  for (const [id, result] of unstored.results) if (isErased(result)) unstored.results.delete(id)
  sendToAllTabs('results')
}
