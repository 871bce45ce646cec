import { sql, type Kysely } from 'kysely'
import type { Schema } from '../database/open.ts'

export interface Tables {
  rooms: {
    id: string
    code: string
    /** A `StoredRoom` as JSON, which escapes the characters that PostgreSQL cannot store, such as NUL. */
    body: string
    /** Unix milliseconds. */
    changed_at: number
  }
}

export type Database = Kysely<Tables>

export const SCHEMA: Schema = {
  // In PostgreSQL the classroom's tables may be in the same database, and its migrator must not see these.
  migrationTableName: 'rooms_migration',
  migrationLockTableName: 'rooms_migration_lock',
  // Add to these, and never change one that has been released.
  migrations: {
    '001-rooms': {
      async up(db: Database) {
        await sql`create table rooms (
          id text primary key, code text not null unique, body text not null, changed_at bigint not null
        )`.execute(db)
      },
    },
  },
}
