import {
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  type SqliteStatement,
} from 'kysely'
import Connection from 'libsql'
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isLocked } from './failures.ts'

// When a prepared write finds the database locked, libsql leaves that statement in progress. Later commits then
// fail, and later writes outside a transaction report success but are never stored. Every write therefore takes
// the lock first with `exec('begin immediate')`, which leaves nothing behind when it fails.

const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on']

const LOCK_POLL_MS = 4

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
    connection.exec('pragma wal_checkpoint(truncate)')
  } catch {
    // The disk may be full. Every commit is safe in the write-ahead log, which the next start reads.
  }
  connection.close()
}

class LibsqlDriver extends SqliteDriver {
  readonly #connection: Connection.Database
  readonly #lockTimeoutMs: number
  /** The last in the line of those that wait for the lock. Only the first in line asks for it. */
  #lastInLine: Promise<unknown> = Promise.resolve()

  constructor(connection: Connection.Database, lockTimeoutMs: number) {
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
    this.#lockTimeoutMs = lockTimeoutMs
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const shared = await super.acquireConnection()
    return {
      executeQuery: (query) =>
        this.#connection.inTransaction
          ? shared.executeQuery(query)
          : this.#whenUnlocked(() => shared.executeQuery(query)),
      streamQuery: (query, chunkSize) => shared.streamQuery(query, chunkSize),
    }
  }

  override beginTransaction(): Promise<void> {
    return this.#whenUnlocked(() => Promise.resolve(begin(this.#connection)))
  }

  override commitTransaction(): Promise<void> {
    return Promise.resolve(void this.#connection.exec('commit'))
  }

  override rollbackTransaction(): Promise<void> {
    return Promise.resolve(rollBack(this.#connection))
  }

  override async destroy(): Promise<void> {
    await this.#lastInLine
    await super.acquireConnection()
    await super.destroy().finally(() => super.releaseConnection())
  }

  /**
   * SQLite would wait for a lock by stopping the whole thread, so it is asked again and again instead. The caller
   * holds the one connection before and after, but lends it out while it waits, so that reads go on.
   */
  async #whenUnlocked<T>(attempt: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + this.#lockTimeoutMs
    const tryOnce = async (): Promise<{ result: T } | undefined> => {
      try {
        return { result: await attempt() }
      } catch (error) {
        if (!isLocked(error) || performance.now() >= deadline) throw error
        await super.releaseConnection()
        return undefined
      }
    }
    const keepTrying = async (): Promise<T> => {
      for (;;) {
        await super.acquireConnection()
        const success = await tryOnce()
        if (success) return success.result
        await sleep(LOCK_POLL_MS)
      }
    }

    const success = await tryOnce()
    if (success) return success.result
    const turn = this.#lastInLine.then(keepTrying)
    this.#lastInLine = turn.catch(() => undefined)
    return turn
  }
}

/** Kysely assumes that SQLite cannot change its schema in a transaction, which could leave a migration half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

export function sqliteDialect(file: string, lockTimeoutMs: number): Dialect {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  // SQLite would open a read-only file, and leave read-only log files beside it.
  if (existsSync(file)) accessSync(file, constants.W_OK)
  accessSync(dirname(file), constants.W_OK)

  const connection = new Connection(file)
  try {
    // Only while it opens the file does SQLite itself wait for a lock.
    for (const pragma of [`busy_timeout = ${lockTimeoutMs}`, ...PRAGMAS, 'busy_timeout = 0'])
      connection.exec(`pragma ${pragma}`)
  } catch (error) {
    connection.close()
    throw error
  }
  return {
    createDriver: () => new LibsqlDriver(connection, lockTimeoutMs),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db: Kysely<unknown>) => new SqliteIntrospector(db),
  }
}
