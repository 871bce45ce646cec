import { Kysely, Migrator, type Dialect, type Migration, type MigratorProps } from 'kysely'
import { errorMessage } from '#machines/core/errors.ts'
import { explainFailure } from './failures.ts'
import { TIMEOUTS, type Timeouts } from './timeouts.ts'

export type Source = { url: string } | { file: string }

/** One set of tables. Sets that share a database each need their own tables of applied migrations. */
export interface Schema extends Pick<MigratorProps, 'migrationTableName' | 'migrationLockTableName'> {
  migrations: Record<string, Migration>
}

/** Loads only the driver that is needed. */
async function createDialect(source: Source, timeouts: Timeouts): Promise<Dialect> {
  return 'url' in source
    ? (await import('./postgres.ts')).postgresDialect(source.url, timeouts)
    : (await import('./sqlite.ts')).sqliteDialect(source.file, timeouts.lockTimeoutMs)
}

/** Opens one more connection to a database that is already up to date. */
export const connect = async <Tables>(
  source: Source,
  timeouts: Partial<Timeouts> = {},
): Promise<Kysely<Tables>> =>
  new Kysely<Tables>({ dialect: await createDialect(source, { ...TIMEOUTS, ...timeouts }) })

async function migrate<Tables>(db: Kysely<Tables>, { migrations, ...tables }: Schema): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) }
  const { error } = await new Migrator({ db, provider, ...tables }).migrateToLatest()
  if (error === undefined) return
  const isNewer = /previously executed migration .* is missing/.test(errorMessage(error))
  throw new Error(
    isNewer ? 'a newer Crosshatch has used it, so it has been left untouched' : errorMessage(error),
    { cause: error },
  )
}

interface Options<Tables> extends Partial<Timeouts> {
  schema: Schema
  /** A write that changes no row, but that a read-only database refuses. */
  checkWritable: (db: Kysely<Tables>) => Promise<unknown>
}

/** Opens a database for writing, and creates its tables or brings them up to date as needed. */
export async function openMigrated<Tables>(
  source: Source,
  { schema, checkWritable, ...timeouts }: Options<Tables>,
): Promise<Kysely<Tables>> {
  let db: Kysely<Tables> | undefined
  try {
    db = await connect<Tables>(source, timeouts)
    await migrate(db, schema)
    await checkWritable(db)
    return db
  } catch (cause) {
    await db?.destroy().catch(() => undefined)
    // A PostgreSQL address is never shown, because it may hold a password.
    const name = 'url' in source ? 'the PostgreSQL database' : source.file
    throw new Error(`cannot open ${name}: ${explainFailure(cause)}`, { cause })
  }
}
