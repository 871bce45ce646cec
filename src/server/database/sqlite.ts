import {
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Dialect,
  type Kysely,
  type SqliteStatement,
} from 'kysely'
import Connection from 'libsql'
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'

// When a prepared write finds the database locked, libsql leaves that statement in progress. Later commits then
// fail, and later writes outside a transaction report success but are never stored. Every write therefore takes
// the lock first with `exec('begin immediate')`, which leaves nothing behind when it fails.

const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on']

function begin(connection: Connection.Database): void {
  connection.exec('begin immediate')
}

/** SQLite rolls back by itself after some errors, such as a full disk, and a second rollback would hide the cause. */
function rollBack(connection: Connection.Database): void {
  if (connection.inTransaction) connection.exec('rollback')
}

/** Runs a write in a transaction of its own, unless one is open already. */
function withWriteLock<T>(connection: Connection.Database, write: () => T): T {
  if (connection.inTransaction) return write()
  begin(connection)
  try {
    const result = write()
    connection.exec('commit')
    return result
  } catch (error) {
    rollBack(connection)
    throw error
  }
}

function prepare(connection: Connection.Database, sql: string): SqliteStatement {
  const statement = connection.prepare(sql)
  // A checkpoint cannot run in a transaction, and it reports a lock in its result instead of failing.
  const isRead = /^\s*(select|pragma wal_checkpoint)\b/i.test(sql)
  const execute = <T>(run: () => T): T => (isRead ? run() : withWriteLock(connection, run))
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => execute(() => statement.all(parameters)),
    run: (parameters) => execute(() => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  }
}

function close(connection: Connection.Database): void {
  try {
    // Waiting here for another connection would hold up its writes.
    connection.exec('pragma busy_timeout = 0')
    connection.exec('pragma wal_checkpoint(truncate)')
  } catch {
    // The disk may be full. Every commit is safe in the write-ahead log, which the next start reads.
  }
  connection.close()
}

class LibsqlDriver extends SqliteDriver {
  readonly #connection: Connection.Database

  constructor(connection: Connection.Database) {
    // A prepared statement holds native memory that the garbage collector does not see, so each is made once.
    const statements = new Map<string, SqliteStatement>()
    super({
      database: {
        prepare(sql) {
          const statement = statements.get(sql) ?? prepare(connection, sql)
          statements.set(sql, statement)
          return statement
        },
        close: () => close(connection),
      },
    })
    this.#connection = connection
  }

  override beginTransaction(): Promise<void> {
    return Promise.resolve(begin(this.#connection))
  }

  override commitTransaction(): Promise<void> {
    return Promise.resolve(void this.#connection.exec('commit'))
  }

  override rollbackTransaction(): Promise<void> {
    return Promise.resolve(rollBack(this.#connection))
  }
}

/** Kysely assumes that SQLite cannot change its schema in a transaction, which could leave a migration half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

export function sqliteDialect(file: string, lockTimeoutMs = 5000): Dialect {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  // SQLite would open a read-only file, and leave read-only log files beside it.
  if (existsSync(file)) accessSync(file, constants.W_OK)
  accessSync(dirname(file), constants.W_OK)

  const connection = new Connection(file)
  try {
    for (const pragma of [`busy_timeout = ${lockTimeoutMs}`, ...PRAGMAS]) connection.exec(`pragma ${pragma}`)
  } catch (error) {
    connection.close()
    throw error
  }
  return {
    createDriver: () => new LibsqlDriver(connection),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db: Kysely<unknown>) => new SqliteIntrospector(db),
  }
}
