import { sql } from 'kysely'
import type { RefusalCode, Room } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { openMigrated, type OnCreate } from '../database/open.ts'
import { GroupCommits, RoomLocked, waitForLock } from './commits.ts'
import type { Limits } from './limits.ts'
import { CHANNEL, type Change } from './news.ts'
import { randomCode } from './secrets.ts'
import { SCHEMA, type Database, type Tables } from './tables.ts'

export interface StoredRoom {
  room: Room
  /** The hash of each taken seat's token. */
  seats: Partial<Record<Mark, string>>
}

export type Outcome = StoredRoom | RefusalCode

export interface StoreOptions {
  limits: Limits
  now: () => number
  logFailure: (error: unknown) => void
  onCreate?: OnCreate
}

const SWEPT_AT_ONCE = 500
/** How long an instance waits for another that is migrating the same database. */
const MIGRATION_WAIT_MS = 20_000
/** An instance that hangs in a transaction loses its locks after this long, so that the others can go on. */
const IDLE_TRANSACTION_MS = 10_000

const parse = ({ body }: { body: string }): StoredRoom => JSON.parse(body) as StoredRoom

/** The rooms in the database. No room is cached here, so any number of instances can share one. */
export class RoomStore {
  readonly #db: Database
  readonly #isPostgres: boolean
  readonly #options: StoreOptions
  readonly #commits: GroupCommits
  /** Counting rooms is slow, so each transaction does it once. */
  readonly #counts = new WeakMap<Database, number>()

  static async open(source: { url: string } | { file: string }, options: StoreOptions): Promise<RoomStore> {
    const { lockMs, connectMs, queryMs } = options.limits
    const db = await waitForLock('url' in source ? MIGRATION_WAIT_MS : lockMs, () =>
      openMigrated<Tables>(source, {
        schema: SCHEMA,
        onCreate: options.onCreate,
        checkWritable: (opened) => sql`delete from rooms where false`.execute(opened),
        lockTimeoutMs: 'url' in source ? lockMs : 0,
        connectTimeoutMs: connectMs,
        queryTimeoutMs: queryMs,
        idleTransactionMs: IDLE_TRANSACTION_MS,
      }),
    )
    return new RoomStore(db, 'url' in source, options)
  }

  private constructor(db: Database, isPostgres: boolean, options: StoreOptions) {
    this.#db = db
    this.#isPostgres = isPostgres
    this.#options = options
    this.#commits = new GroupCommits(db, options.limits.lockMs)
  }

  async read(id: string): Promise<StoredRoom | undefined> {
    const row = await this.#db.selectFrom('rooms').select('body').where('id', '=', id).executeTakeFirst()
    return row && parse(row)
  }

  async findByCode(code: string): Promise<StoredRoom | undefined> {
    const row = await this.#db.selectFrom('rooms').select('body').where('code', '=', code).executeTakeFirst()
    return row && parse(row)
  }

  /** Stores the room that `make` gives for an unused code, or returns the one that has this id already. */
  create(id: string, make: (code: string) => StoredRoom): Promise<Outcome> {
    return this.#commits.write(id, async (transaction) => {
      const count = this.#counts.get(transaction) ?? (await this.#count(transaction))
      this.#counts.set(transaction, count + 1)
      for (;;) {
        const existing = await this.#lock(transaction, id)
        if (existing) return parse(existing)
        if (count >= this.#options.limits.rooms) return 'tooManyRooms'
        const stored = make(randomCode())
        const { numInsertedOrUpdatedRows } = await transaction
          .insertInto('rooms')
          .values({ id, code: stored.room.code, ...this.#toColumns(stored) })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow()
        if (numInsertedOrUpdatedRows) return stored
      }
    })
  }

  /** Edits a room while nobody else can. An edit that returns the very same `room` writes nothing. */
  change(id: string, edit: (stored: StoredRoom) => Outcome): Promise<Outcome> {
    return this.#commits.write(id, async (transaction) => {
      const row = await this.#lock(transaction, id)
      if (!row) return 'noSuchRoom'
      let next: Outcome
      try {
        const stored = parse(row)
        next = edit(stored)
        if (typeof next === 'string' || next.room === stored.room) return next
      } catch (error) {
        // One damaged room must not fail the others in its group.
        this.#options.logFailure(error)
        return 'unavailable'
      }
      await transaction.updateTable('rooms').set(this.#toColumns(next)).where('id', '=', id).execute()
      await this.#notify(transaction, { type: 'changed', room: next.room })
      return next
    })
  }

  /** Deletes the idle rooms a few at a time, so that games go on meanwhile, and yields their ids. */
  async *sweep(): AsyncGenerator<string> {
    const oldest = this.#options.now() - this.#options.limits.idleMs
    const idle = this.#db.selectFrom('rooms').select('id').where('changed_at', '<', oldest)
    while (await idle.limit(1).executeTakeFirst()) {
      const ids = await this.#commits.write('', async (transaction) => {
        const some = idle.limit(SWEPT_AT_ONCE)
        const deleted = await transaction
          .deleteFrom('rooms')
          .where('id', 'in', this.#isPostgres ? some.forUpdate().skipLocked() : some)
          .returning('id')
          .execute()
        for (const { id } of deleted) await this.#notify(transaction, { type: 'deleted', room: id })
        return deleted.map(({ id }) => id)
      })
      // Those that are left are locked, and can wait for the next sweep.
      if (ids.length === 0) break
      yield* ids
    }
    // SQLite overwrites what it deletes, but older copies of the names stay in its log until that is emptied.
    if (!this.#isPostgres) await sql`pragma wal_checkpoint(truncate)`.execute(this.#db)
  }

  async close(): Promise<void> {
    await this.#commits.finish()
    await this.#db.destroy()
  }

  #toColumns(stored: StoredRoom): Pick<Tables['rooms'], 'body' | 'changed_at'> {
    return { body: JSON.stringify(stored), changed_at: this.#options.now() }
  }

  /** This never waits, as the rest of the group would wait too. In SQLite, the transaction has locked the whole file. */
  async #lock(transaction: Database, id: string): Promise<{ body: string } | undefined> {
    const query = transaction.selectFrom('rooms').select('body').where('id', '=', id)
    if (!this.#isPostgres) return query.executeTakeFirst()
    const row = await query.forUpdate().skipLocked().executeTakeFirst()
    if (!row && (await query.executeTakeFirst())) throw new RoomLocked()
    return row
  }

  async #count(transaction: Database): Promise<number> {
    const query = transaction.selectFrom('rooms').select(({ fn }) => fn.countAll<number>().as('count'))
    return (await query.executeTakeFirstOrThrow()).count
  }

  async #notify(transaction: Database, change: Change): Promise<void> {
    if (this.#isPostgres)
      await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(change)})`.execute(transaction)
  }
}
