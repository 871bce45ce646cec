import { Kysely, sql, type Dialect } from 'kysely'
import { explainFailure } from './failures.ts'
import { databaseName, sqliteFile, type DatabaseLocation } from './location.ts'
import { migrate } from './migrations.ts'
import type { Database, Tables } from './tables.ts'

interface Options {
  /** How long a write waits for a lock that another connection holds. */
  lockTimeoutMs?: number
}

/** Loads only the driver that is needed. */
async function createDialect(location: DatabaseLocation, { lockTimeoutMs }: Options): Promise<Dialect> {
  return 'url' in location
    ? (await import('./postgres.ts')).postgresDialect(location.url, lockTimeoutMs)
    : (await import('./sqlite.ts')).sqliteDialect(sqliteFile(location.folder), lockTimeoutMs)
}

/** This changes no row, but a read-only database refuses it. */
async function checkWritable(db: Database): Promise<void> {
  await sql`update bank set revision = revision where false`.execute(db)
}

/** Opens the database for writing, and creates it or brings it up to date as needed. */
export async function openDatabase(location: DatabaseLocation, options: Options = {}): Promise<Database> {
  let db: Database | undefined
  try {
    db = new Kysely<Tables>({ dialect: await createDialect(location, options) })
    await migrate(db)
    await checkWritable(db)
    return db
  } catch (cause) {
    await db?.destroy().catch(() => undefined)
    throw new Error(`cannot open ${databaseName(location)}: ${explainFailure(cause)}`, { cause })
  }
}
