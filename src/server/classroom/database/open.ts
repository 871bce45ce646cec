import { sql } from 'kysely'
import type { DatabaseLocation } from '../../database/location.ts'
import { connect, openMigrated, type OnCreate, type Source } from '../../database/open.ts'
import type { Timeouts } from '../../database/timeouts.ts'
import { sqliteFile } from './location.ts'
import { MIGRATIONS } from './migrations.ts'
import type { Database, Tables } from './tables.ts'

/** A migration, this server's or another's, may take far longer than a request, so it has connections of its own. */
const MIGRATING: Partial<Timeouts> = { lockTimeoutMs: 60_000, queryTimeoutMs: 10 * 60_000 }

const toSource = (location: DatabaseLocation): Source =>
  'url' in location ? location : { file: sqliteFile(location.folder) }

/** Opens one more connection, for another thread of a server that has the database open. */
export const connectToDatabase = (location: DatabaseLocation): Promise<Database> =>
  connect(toSource(location))

/** Opens the classroom's database for writing, and creates it or brings it up to date as needed. */
export async function openDatabase(
  location: DatabaseLocation,
  { onCreate, ...timeouts }: Partial<Timeouts> & { onCreate?: OnCreate } = {},
): Promise<Database> {
  const source = toSource(location)
  const migrated = await openMigrated<Tables>(source, {
    schema: { migrations: MIGRATIONS },
    checkWritable: (db) => sql`update bank set revision = revision where false`.execute(db),
    onCreate,
    ...timeouts,
    ...('url' in source && MIGRATING),
  })
  if ('file' in source) return migrated
  await migrated.destroy()
  return connect(source, timeouts)
}
