import { BackupError } from '#machines/app/backup-error.ts'
import { parseBackup, type Backup, type Readers } from '#machines/app/backup.ts'
import type { ImportCounts } from '#machines/app/statistics.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { sendToAllTabs } from './changes.ts'
import { connection } from './database.ts'
import { ownedBy } from './fields.ts'
import { planMerge, type Merge } from './merge.ts'
import { locateField } from './schema.ts'
import { summarise } from './summaries.ts'

type OnProgress = (share: number) => void

const BATCH = 1000

/** A match counts as a saved game, but only once if a save is in it too. */
function countGames({ fields, matchesBySlot }: Merge, newSlots: string[]): number {
  const games = newSlots.map((slot) => matchesBySlot.get(slot) ?? slot)
  return new Set([...games, ...ownedBy('matches', fields).keys()]).size
}

/** Adds the results and saves that are not here yet, and stores the merged fields. */
async function write(backup: Backup, merge: Merge, onProgress: OnProgress): Promise<ImportCounts> {
  const database = connection()
  const tx = database?.transaction(database.objectStoreNames, 'readwrite')
  if (!tx) throw new BackupError({ code: 'storageBlocked' })
  tx.done.catch(() => undefined)
  try {
    const [results, saves] = [tx.objectStore('results'), tx.objectStore('saves')]
    const ids = new Set((await results.getAll()).map((raw) => (raw as { id?: unknown } | null)?.id))
    const slots = new Set<unknown>(await saves.getAllKeys())
    const isNew = (known: Set<unknown>, key: string): boolean => !known.has(key) && Boolean(known.add(key))

    const newResults = backup.results.filter(({ id }) => isNew(ids, id))
    for (let start = 0; start < newResults.length; start += BATCH) {
      await Promise.all(newResults.slice(start, start + BATCH).map((result) => results.add(result)))
      onProgress(start / newResults.length)
    }
    // Streaks depend on the order of results, and these may fall among the old ones.
    if (newResults.length > 0) await tx.objectStore('summaries').clear()

    const newSaves = [...merge.saves].filter(([slot]) => isNew(slots, slot))
    await Promise.all(newSaves.map(([slot, save]) => saves.add(save, slot)))
    const fields = Array.from(merge.fields, ([path, field]) => ({ ...locateField(path), field }))
    await Promise.all(fields.map(({ store, key, field }) => tx.objectStore(store).put(field, key)))
    await tx.done
    return {
      results: newResults.length,
      saves: countGames(
        merge,
        newSaves.map(([slot]) => slot),
      ),
      applied: merge.applied,
      outdated: merge.outdated,
    }
  } catch (error) {
    const cause = tx.error ?? error
    if (!tx.error) tx.abort()
    const isFull = cause instanceof Error && cause.name === 'QuotaExceededError'
    throw new BackupError(
      isFull ? { code: 'storageFull' } : { code: 'storageFailed', detail: errorMessage(cause) },
      { cause },
    )
  }
}

/** Checks the whole file, then merges it in one transaction: either all of it arrives or none. */
export async function importBackup(
  readers: Readers,
  text: string,
  onProgress: OnProgress,
): Promise<ImportCounts> {
  const parsing = parseBackup(text, readers)
  let step = parsing.next()
  for (; !step.done; step = parsing.next()) {
    onProgress(step.value * 0.1)
    await new Promise((resolve) => setTimeout(resolve))
  }
  const merge = await planMerge(step.value, readers)
  const counts = await write(step.value, merge, (share) => onProgress(0.1 + share * 0.8))
  sendToAllTabs({ fields: merge.fields })
  for (const [game, { statistics }] of readers) if (statistics) await summarise(game, statistics)
  sendToAllTabs('results')
  return counts
}
