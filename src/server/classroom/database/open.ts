import { sql } from 'kysely'
import type { DatabaseLocation } from '../../database/location.ts'
import { connect, openMigrated, type Source } from '../../database/open.ts'
import { sqliteFile } from './location.ts'
import { MIGRATIONS } from './migrations.ts'
import type { Database, Tables } from './tables.ts'

const toSource = (location: DatabaseLocation): Source =>
  'url' in location ? location : { file: sqliteFile(location.folder) }

/** Opens one more connection, for another thread of a server that has the database open. */
export const connectToDatabase = (location: DatabaseLocation): Promise<Database> =>
  connect(toSource(location))

/** Opens the classroom's database for writing, and creates it or brings it up to date as needed. */
export const openDatabase = (
  location: DatabaseLocation,
  { lockTimeoutMs }: { lockTimeoutMs?: number } = {},
): Promise<Database> =>
  openMigrated<Tables>(toSource(location), {
    schema: { migrations: MIGRATIONS },
    checkWritable: (db) => sql`update bank set revision = revision where false`.execute(db),
    lockTimeoutMs,
  })
