import { BackupError } from '#machines/app/backup-error.ts'
import { checkBackupSize, parseBackup, type Backup, type Readers } from '#machines/app/backup.ts'
import type { Preferences } from '#machines/app/preferences.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { connection } from './database.ts'
import { PREFERENCES_KEY } from './preferences.ts'
import { announceResults } from './results.ts'
import { summarise } from './summaries.ts'

/** What an import added. Whatever was here already stays as it was. */
export interface Merged {
  results: number
  saves: number
  preferences: Preferences | null
}

type OnProgress = (share: number) => void

const BATCH = 1000

async function merge(backup: Backup, onProgress: OnProgress): Promise<Merged> {
  const tx = connection()?.transaction(['preferences', 'saves', 'results', 'summaries'], 'readwrite')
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

    const newSaves = backup.saves.filter(({ slot }) => isNew(slots, slot))
    await Promise.all(newSaves.map(({ slot, save }) => saves.add(save, slot)))

    const preferences = (await tx.objectStore('preferences').count(PREFERENCES_KEY))
      ? null
      : backup.preferences
    if (preferences) await tx.objectStore('preferences').add(preferences, PREFERENCES_KEY)
    await tx.done
    return { results: newResults.length, saves: newSaves.length, preferences }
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
export async function importBackup(readers: Readers, file: Blob, onProgress: OnProgress): Promise<Merged> {
  checkBackupSize(file.size)
  const parsing = parseBackup(new Uint8Array(await file.arrayBuffer()), readers)
  let step = parsing.next()
  for (; !step.done; step = parsing.next()) {
    onProgress(step.value * 0.1)
    await new Promise((resolve) => setTimeout(resolve))
  }
  const merged = await merge(step.value, (share) => onProgress(0.1 + share * 0.8))
  for (const [game, { ledger }] of readers) await summarise(game, ledger)
  announceResults()
  return merged
}
