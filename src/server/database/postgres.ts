import { CompiledQuery, PostgresDialect, type Dialect } from 'kysely'
import pg from 'pg'
import type { Timeouts } from './timeouts.ts'

export function postgresDialect(
  url: string,
  { lockTimeoutMs = 10_000, idleTransactionMs }: Timeouts,
): Dialect {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must begin with postgres://')
  pg.types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 })
  // A dropped connection fails its own query, if it has one, and the pool then opens another.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined))
  return new PostgresDialect({
    pool,
    // These are set after connecting, because PgBouncer refuses them as start-up parameters.
    async onCreateConnection(connection) {
      const set = (setting: string): Promise<unknown> =>
        connection.executeQuery(CompiledQuery.raw(`set ${setting}`))
      // Without a limit, requests that wait for someone else's lock would use up the pool.
      await set(`lock_timeout = ${lockTimeoutMs}`)
      if (idleTransactionMs) await set(`idle_in_transaction_session_timeout = ${idleTransactionMs}`)
    },
  })
}
