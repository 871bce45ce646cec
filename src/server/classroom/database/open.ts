import { sql } from 'kysely'
import type { DatabaseLocation } from '../../database/location.ts'
import { openMigrated } from '../../database/open.ts'
import { sqliteFile } from './location.ts'
import { MIGRATIONS } from './migrations.ts'
import type { Database, Tables } from './tables.ts'

/** Opens the classroom's database for writing, and creates it or brings it up to date as needed. */
export const openDatabase = (
  location: DatabaseLocation,
  { lockTimeoutMs }: { lockTimeoutMs?: number } = {},
): Promise<Database> =>
  openMigrated<Tables>('url' in location ? location : { file: sqliteFile(location.folder) }, {
    schema: { migrations: MIGRATIONS },
    checkWritable: (db) => sql`update bank set revision = revision where false`.execute(db),
    lockTimeoutMs,
  })
