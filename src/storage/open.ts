import { openDB, type IDBPDatabase } from 'idb'
import type { Problem } from '#machines/app/problems.ts'
import { migrateDatabase } from './migrations.ts'
import { DATABASE_VERSION, type Schema } from './schema.ts'

/** How long storage may stay silent before the app does without it. An upgrade may take as long as it needs. */
const OPEN_TIMEOUT_MS = 4000

interface OpenListener {
  /** The time is up, but an upgrade in this tab or another is the reason, so the wait goes on. */
  onSlowUpgrade(): void
  /** Another page is about to upgrade or delete the database, so this one must let go of it for good. */
  onLost(problem: Problem): void
  /** The browser has closed the connection, which can be opened again. */
  onClosed(): void
}

/** Thrown when the stored data could not be upgraded. It is then exactly as it was. */
export class UpgradeError extends Error {}

const wait = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms))

/** Opens the database, upgrading it if need be. Resolves to nothing if the browser does not answer. */
export async function open(listener: OpenListener): Promise<IDBPDatabase<Schema> | undefined> {
  let isUpgradingHere = false
  let hasOldData = false

  const opening = openDB<Schema>('crosshatch', DATABASE_VERSION, {
    // A tab of an older version has not let go of the database yet.
    blocked: () => (isUpgradingHere = true),
    upgrade(database, oldVersion, _, upgrade) {
      hasOldData = oldVersion > 0
      isUpgradingHere ||= hasOldData
      upgrade.done.catch(() => undefined)
      // A request that fails aborts the transaction itself, but a call that throws would let half an upgrade commit.
      migrateDatabase(database, oldVersion, upgrade).catch(() => upgrade.error ?? upgrade.abort())
    },
    blocking: (_, nextVersion) => listener.onLost({ code: nextVersion ? 'newerDatabase' : 'storageCleared' }),
    terminated: () => listener.onClosed(),
  })

  // The browser says nothing to a tab that is queued behind another's upgrade, so the tabs ask each other.
  let isUpgradingElsewhere: boolean
  const otherTabs = new BroadcastChannel('crosshatch/upgrade')
  otherTabs.onmessage = ({ data }: MessageEvent<'question' | 'upgrading'>) => {
    if (data === 'upgrading') isUpgradingElsewhere = true
    else if (isUpgradingHere) otherTabs.postMessage('upgrading')
  }

  try {
    for (;;) {
      isUpgradingElsewhere = false
      let database = await Promise.race([opening, wait(OPEN_TIMEOUT_MS / 2)])
      if (!database) otherTabs.postMessage('question')
      database ??= await Promise.race([opening, wait(OPEN_TIMEOUT_MS / 2)])
      if (database) return database
      if (!isUpgradingHere && !isUpgradingElsewhere) break
      listener.onSlowUpgrade()
    }
  } catch (cause) {
    throw hasOldData ? new UpgradeError('The database could not be upgraded.', { cause }) : cause
  } finally {
    otherTabs.close()
  }
  // A connection that comes too late is closed, or it would hold up the next upgrade.
  opening.then((database) => database.close()).catch(() => undefined)
  return undefined
}
