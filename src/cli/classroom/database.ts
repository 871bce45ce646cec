import { explainFailure, findStorageFailure } from '#server/database/failures.ts'
import { databaseName } from '#server/classroom/database/location.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import type { Database } from '#server/classroom/database/tables.ts'

function announceCreation(location: DatabaseLocation, place: string): void {
  const remedy =
    'url' in location
      ? 'check DATABASE_URL'
      : 'run this where you ran it before, or name its folder with --data'
  console.log(`Created a new classroom database in ${place}\nIf you have a classroom already, ${remedy}.`)
}

/** Opens the database for as long as `work` runs. */
export async function withDatabase(
  location: DatabaseLocation,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const db = await openDatabase(location, { onCreate: (place) => announceCreation(location, place) })
  try {
    await work(db)
  } catch (cause) {
    if (!findStorageFailure(cause)) throw cause
    throw new Error(`cannot save to ${databaseName(location)}: ${explainFailure(cause)}`, { cause })
  } finally {
    await db.destroy()
  }
}
