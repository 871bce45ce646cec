import { PostgresDialect, type Dialect, type PostgresPool, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import { Unreachable } from './failures.ts'
import type { Timeouts } from './timeouts.ts'

/** How long no connection is tried after one has failed to open. */
const REST_MS = 500

/** A silent server never answers a goodbye, and a socket that waited for it would keep the process running. */
export function closeWithoutWaiting({ connection: { stream } }: pg.Client): void {
  stream.once('finish', () => stream.destroy())
}

const statementNames = new Map<string, string>()

/**
 * PostgreSQL parses and plans a named statement once for each connection, which saves much of its work on a small query.
 * Such a statement must list its columns, because `select *` would fail once a newer server had added one.
 */
function nameStatement(sql: string): string {
  const name = statementNames.get(sql) ?? `statement_${statementNames.size}`
  statementNames.set(sql, name)
  return name
}

/** A pool in which nothing waits for ever, even when connections go silent without closing, as after a failover. */
class Pool implements PostgresPool {
  readonly #pool: pg.Pool
  /** The connections that were opened since one was last lost. The others have probably been lost with it. */
  #trusted = new WeakSet<pg.ClientBase>()
  #lastFailure?: { error: unknown; at: number }

  constructor(url: string, timeouts: Timeouts) {
    this.#pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: timeouts.connectTimeoutMs,
      query_timeout: timeouts.queryTimeoutMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits this, although its types do not say so.
      onConnect: (client) => this.#prepare(client as pg.Client, timeouts),
    })
    // A dropped connection fails its own query, if it has one, and the pool then opens another.
    this.#pool.on('error', () => undefined)
  }

  async connect(): Promise<PostgresPoolClient> {
    for (;;) {
      const client = await this.#acquire()
      if (this.#trusted.has(client)) {
        const query = (sql: string, values: unknown[]): Promise<unknown> => this.#query(client, sql, values)
        return {
          query: query as PostgresPoolClient['query'],
          release: (isBroken?: boolean) => client.release(isBroken),
        }
      }
      client.release(true)
    }
  }

  end(): Promise<void> {
    return this.#pool.end()
  }

  async #prepare(client: pg.Client, timeouts: Timeouts): Promise<void> {
    client.on('error', () => undefined)
    closeWithoutWaiting(client)
    // PgBouncer refuses these as start-up parameters. It also lets a client in while PostgreSQL is silent, so this
    // first query counts as part of connecting.
    const settings = {
      text: `set lock_timeout = ${timeouts.lockTimeoutMs};
        set idle_in_transaction_session_timeout = ${timeouts.idleTransactionMs}`,
      query_timeout: timeouts.connectTimeoutMs,
    }
    await client.query(settings)
    this.#trusted.add(client)
  }

  /** Work that has queued behind a failure is refused with it, so that each piece does not wait in its turn. */
  async #acquire(): Promise<pg.PoolClient> {
    const failure = this.#lastFailure
    const isResting = failure && performance.now() - failure.at < REST_MS
    if (isResting && this.#pool.idleCount === 0) throw failure.error
    try {
      return await this.#pool.connect()
    } catch (cause) {
      const error = cause instanceof pg.DatabaseError ? cause : new Unreachable(cause)
      this.#lastFailure = { error, at: performance.now() }
      throw error
    }
  }

  async #query(client: pg.PoolClient, sql: string, values: unknown[]): Promise<unknown> {
    try {
      return await client.query({
        text: sql,
        values,
        name: values.length > 0 ? nameStatement(sql) : undefined,
      })
    } catch (cause) {
      if (cause instanceof pg.DatabaseError) throw cause
      if (this.#trusted.has(client)) this.#trusted = new WeakSet()
      // After a timeout the client still waits for its answer, and a rollback would queue behind that.
      void client.end()
      throw new Unreachable(cause)
    }
  }
}

export function postgresDialect(url: string, timeouts: Timeouts): Dialect {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must begin with postgres://')
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  return new PostgresDialect({ pool: new Pool(url, timeouts) })
}
