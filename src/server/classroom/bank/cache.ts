import type { Difficulty, Question } from '#machines/choices/rules/question.ts'
import type { Database } from '../database/tables.ts'
import { RefusedRequest } from '../refusal.ts'

/** As much of a question as is needed to draw it. */
export interface Listing {
  id: string
  version: string
  difficulty: Difficulty
  set: string
}

/** At most this many whole questions are kept in memory. */
const MOST_KEPT = 1000

/** The questions that were in use when the bank had one stamp. */
class Snapshot {
  private readonly pools = new Map<string | null, readonly Listing[]>()

  constructor(
    readonly stamp: string | undefined,
    readonly listings: readonly Listing[],
  ) {}

  /** `choice` is the ids of some sets as JSON, or null for all. Classes that play the same sets share one list. */
  inSets(choice: string | null): readonly Listing[] {
    let pool = this.pools.get(choice)
    if (!pool) {
      const sets = choice === null ? undefined : (JSON.parse(choice) as string[])
      pool = this.listings.filter(({ set }) => sets?.includes(set) ?? true)
      this.pools.set(choice, pool)
    }
    return pool
  }
}

/** One statement reads both the class and its sets. A class that was renamed between two would seem to play them all. */
async function readChoice(db: Database, userId: string): Promise<{ stamp: string; set_ids: string | null }> {
  const choice = await db
    .selectFrom('users')
    .leftJoin('class_sets', 'class_sets.class_key', 'users.class_key')
    .crossJoin('bank')
    .select(['stamp', 'set_ids'])
    .where('users.id', '=', userId)
    .executeTakeFirst()
  if (!choice) throw new RefusedRequest(401, { code: 'notLoggedIn' })
  return choice
}

/** Keeps a list of the questions in memory. After a change, on this server or another, it reads the list again. */
export class BankCache {
  private snapshot = new Snapshot(undefined, [])
  private updating?: Promise<void>
  private readonly byVersion = new Map<string, Question>()

  constructor(private readonly db: Database) {}

  /** The questions that a user's class plays. This must not be called in a transaction, which on SQLite holds the only connection. */
  async playedBy(userId: string): Promise<readonly Listing[]> {
    for (;;) {
      const pool = await this.playedByIfCurrent(this.db, userId)
      if (pool) return pool
      // Requests that arrive together wait for one update.
      await (this.updating ??= this.update().finally(() => (this.updating = undefined)))
    }
  }

  /** The same within a transaction, or undefined if the questions have changed since `playedBy` last read them. */
  async playedByIfCurrent(tx: Database, userId: string): Promise<readonly Listing[] | undefined> {
    const { stamp, set_ids } = await readChoice(tx, userId)
    return this.snapshot.stamp === stamp ? this.snapshot.inSets(set_ids) : undefined
  }

  /** A version never changes, so one that is kept is never out of date. */
  async load(tx: Database, version: string): Promise<Question> {
    const kept = this.byVersion.get(version)
    if (kept) return kept
    const { body } = await tx
      .selectFrom('questions')
      .select('body')
      .where('version', '=', version)
      .executeTakeFirstOrThrow()
    const question = JSON.parse(body) as Question
    if (this.byVersion.size >= MOST_KEPT) this.byVersion.clear()
    this.byVersion.set(version, question)
    return question
  }

  /** The stamp is read first, so a change that comes between the two reads only causes another update. */
  private async update(): Promise<void> {
    const { stamp } = await this.db.selectFrom('bank').select('stamp').executeTakeFirstOrThrow()
    const listings = await this.db
      .selectFrom('questions')
      .select(['version', 'live_id as id', 'difficulty', 'set_id as set'])
      .where('live_id', 'is not', null)
      .$narrowType<{ id: string }>()
      .execute()
    this.snapshot = new Snapshot(stamp, listings)
  }
}
