import { explainFailure, findStorageFailure } from '#server/database/failures.ts'
import { databaseName } from '#server/classroom/database/location.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import type { Database } from '#server/classroom/database/tables.ts'

/** Opens the database for as long as `work` runs. */
export async function withDatabase(
  location: DatabaseLocation,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const db = await openDatabase(location)
  try {
    await work(db)
  } catch (cause) {
    if (!findStorageFailure(cause)) throw cause
    throw new Error(`cannot save to ${databaseName(location)}: ${explainFailure(cause)}`, { cause })
  } finally {
    await db.destroy()
  }
}
