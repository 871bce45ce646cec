import { formatBackup, findReader, type Readers } from '#machines/app/backup.ts'
import { parsePreferences } from '#machines/app/preferences.ts'
import { errorMessage } from '#machines/core/errors.ts'
import {
  recordedGame,
  NewerVersionError,
  parseStoredResult,
  parseStoredSave,
} from '#machines/core/records.ts'
import { connection } from './database.ts'
import { PREFERENCES_KEY } from './preferences.ts'
import { unstoredResults } from './results.ts'
import { unstoredSaves } from './saves.ts'

/** Everything that is stored, and whatever only this tab's memory holds, as one file. */
export async function exportBackup(readers: Readers): Promise<Blob> {
  const tx = connection()?.transaction(['preferences', 'saves', 'results', 'setAside'])
  const [preferences, slots = [], storedSaves = [], storedResults = [], setAside = []] = await Promise.all([
    tx?.objectStore('preferences').get(PREFERENCES_KEY),
    tx?.objectStore('saves').getAllKeys(),
    tx?.objectStore('saves').getAll(),
    tx?.objectStore('results').getAll(),
    tx?.objectStore('setAside').getAll(),
  ])

  /** A damaged record goes with those set aside, so that it cannot spoil the import of the rest. */
  function isSound(store: string, value: unknown, check: () => unknown): boolean {
    try {
      check()
    } catch (error) {
      if (error instanceof NewerVersionError) return true
      setAside.push({ store, reason: errorMessage(error), value })
      return false
    }
    return true
  }
  const isSoundSave = ([slot, save]: [string, unknown]): boolean =>
    isSound('saves', save, () => parseStoredSave(findReader(readers, slot.split('/')[0]).format, save))
  const isSoundResult = (raw: unknown): boolean =>
    isSound('results', raw, () => parseStoredResult(findReader(readers, recordedGame(raw)).ledger, raw))

  const allSaves = new Map([
    ...slots.map((slot, index) => [slot, storedSaves[index]] as const),
    ...unstoredSaves,
  ])
  const contents = {
    preferences:
      preferences && isSound('preferences', preferences, () => parsePreferences(preferences))
        ? preferences
        : null,
    saves: [...allSaves].filter(isSoundSave).map(([slot, save]) => ({ slot, ...(save as object) })),
    results: [...storedResults, ...unstoredResults].filter(isSoundResult),
    setAside,
  }
  return new Blob(formatBackup(contents, new Date().toISOString()), { type: 'application/json' })
}
