import type { Readers } from '#machines/app/backup.ts'
import type { AppActor } from '#machines/app/machine.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { counted } from '#machines/core/plural.ts'
import type { Task } from '#machines/statistics/machine.ts'
import { GAMES } from '#games/registry.ts'
import { exportBackup } from '#storage/export.ts'
import { importBackup } from '#storage/import.ts'
import { resetResults } from '#storage/reset.ts'
import type { Store } from '#storage/store.ts'
import { saveFile } from '#ui/download.ts'
import type { GameSession } from './session.ts'

export interface Surroundings {
  app: AppActor
  store: Store
  session: GameSession
  onProgress: (share: number) => void
  /** The backup brought a game to a tab that had none of its own yet. */
  onRestored: () => void
}

async function loadReaders(): Promise<Readers> {
  const readers = GAMES.map(async (entry) => {
    const { default: game } = await entry.load()
    return [entry.id, { format: game.format, ledger: await game.ledger() }] as const
  })
  return new Map(await Promise.all(readers))
}

async function importFile(
  file: Blob,
  { app, store, session, onProgress, onRestored }: Surroundings,
): Promise<string> {
  const isUntouched = !(await store.database.connection?.count('saves', session.slot))
  const { results, saves, preferences } = await importBackup(store, await loadReaders(), file, onProgress)
  if (preferences) app.send({ type: 'PREFER', preferences })
  if (saves > 0 && isUntouched) onRestored()
  if (results + saves === 0) return 'Everything in that backup was already here.'
  return `Imported ${counted(results, 'result')}${saves > 0 ? ` and ${counted(saves, 'saved game')}` : ''}.`
}

/** Resolves, or rejects, with a sentence for the player. */
export async function runTask(task: Task, surroundings: Surroundings): Promise<string> {
  const { store, session } = surroundings
  try {
    if (task.type === 'IMPORT') return await importFile(task.file, surroundings)
    if (task.type === 'EXPORT') {
      const name = `crosshatch-${new Date().toISOString().slice(0, 10)}.json`
      saveFile(name, await exportBackup(store, await loadReaders()))
      return `Your backup is ${name}.`
    }
    await resetResults(store, session.entry.id, await session.game.ledger())
    return 'Statistics have been reset.'
  } catch (cause) {
    const verb = { IMPORT: 'imported', EXPORT: 'exported', CONFIRM: 'reset' }[task.type]
    throw new Error(`Nothing was ${verb}. ${errorMessage(cause)}`, { cause })
  }
}
