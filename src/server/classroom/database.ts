import {
  Kysely,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
  type SqliteStatement,
} from 'kysely'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { reasonOf } from '#machines/core/errors.ts'
import { migrate } from './migrations.ts'
import type { Database, Tables } from './tables.ts'

/** A PostgreSQL address, or else the folder of the SQLite file. */
export type Place = { url: string } | { folder: string }

export const sqliteFile = (folder: string): string => join(folder, 'classroom.db')

/** Kysely takes SQLite to lack transactions around schema changes, and a killed migration would be left half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Connection } = await import('libsql')
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const connection = new Connection(sqliteFile(folder))
  for (const pragma of [
    'busy_timeout = 5000',
    'journal_mode = wal',
    'synchronous = full',
    'foreign_keys = on',
    'secure_delete = on',
  ])
    connection.exec(`pragma ${pragma}`)

  // A prepared statement holds native memory that the collector does not see, so each is made once.
  const statements = new Map<string, SqliteStatement>()
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text)
    if (known) return known
    const statement = connection.prepare(text)
    const reader = statement.columns().length > 0
    const prepared: SqliteStatement = {
      reader,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    }
    statements.set(text, prepared)
    return prepared
  }
  function close(): void {
    connection.exec('pragma wal_checkpoint(truncate)')
    connection.close()
  }
  return Object.assign(new SqliteDialect({ database: { prepare, close } }), {
    createAdapter: () => new TransactionalAdapter(),
  })
}

async function postgres(url: string): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must begin with postgres://')
  const { default: pg } = await import('pg')
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 })
  // A dropped connection fails its own query, if it has one; the pool then opens another.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined))
  return new PostgresDialect({ pool })
}

/** Opens the database, creating it or bringing it up to date as needed. */
export async function openDatabase(place: Place): Promise<Database> {
  let db: Database | undefined
  try {
    db = new Kysely<Tables>({ dialect: await ('url' in place ? postgres(place.url) : sqlite(place.folder)) })
    await migrate(db)
    return db
  } catch (cause) {
    await db?.destroy().catch(() => undefined)
    const name = 'url' in place ? 'the PostgreSQL database' : sqliteFile(place.folder)
    throw new Error(`cannot open ${name}: ${reasonOf(cause)}`, { cause })
  }
}
