import { Kysely, Migrator, sql, type Dialect, type Migration, type MigratorProps } from 'kysely'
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

/** Resolves to whether the tables are new, which they are if every migration had to be applied. */
async function migrate<Tables>(db: Kysely<Tables>, { migrations, ...tables }: Schema): Promise<boolean> {
  const provider = { getMigrations: () => Promise.resolve(migrations) }
  const { error, results } = await new Migrator({ db, provider, ...tables }).migrateToLatest()
  if (error === undefined) return results?.length === Object.keys(migrations).length
  const isNewer = /previously executed migration .* is missing/.test(errorMessage(error))
  throw new Error(
    isNewer ? 'a newer Crosshatch has used it, so it has been left untouched' : errorMessage(error),
    { cause: error },
  )
}

async function describePlace<Tables>(db: Kysely<Tables>, source: Source): Promise<string> {
  if ('file' in source) return source.file
  const { rows } = await sql<{ name: string }>`select current_database() as name`.execute(db)
  return `the PostgreSQL database "${rows[0]?.name}"`
}

/** Is told when the tables are first made, with the path of the SQLite file or the name of the PostgreSQL database. */
export type OnCreate = (place: string) => void

interface Options<Tables> extends Partial<Timeouts> {
  onCreate?: OnCreate
  schema: Schema
  /** A write that changes no row, but that a read-only database refuses. */
  checkWritable: (db: Kysely<Tables>) => Promise<unknown>
}

/** Opens a database for writing, and creates its tables or brings them up to date as needed. */
export async function openMigrated<Tables>(
  source: Source,
  { schema, checkWritable, onCreate, ...timeouts }: Options<Tables>,
): Promise<Kysely<Tables>> {
  let db: Kysely<Tables> | undefined
  try {
    db = await connect<Tables>(source, timeouts)
    if (await migrate(db, schema)) onCreate?.(await describePlace(db, source))
    await checkWritable(db)
    return db
  } catch (cause) {
    await db?.destroy().catch(() => undefined)
    // A PostgreSQL address is never shown, because it may hold a password.
    const name = 'url' in source ? 'the PostgreSQL database' : source.file
    throw new Error(`cannot open ${name}: ${explainFailure(cause)}`, { cause })
  }
}
