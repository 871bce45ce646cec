import type { Difficulty, Question } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import type { Database } from '../database/tables.ts'

/** As much of a question as is needed to draw it. */
export interface Listing {
  id: string
  version: string
  difficulty: Difficulty
  set: string
}

/** At most this many whole questions are kept in memory. */
const MOST_KEPT = 1000

/** The questions that were in use at one revision. */
class Snapshot {
  private readonly pools = new Map<string | undefined, readonly Listing[]>()

  constructor(
    readonly revision: number,
    readonly listings: readonly Listing[],
    /** By the `nameKey` of a class, the ids of its sets as JSON. */
    private readonly choices: ReadonlyMap<string, string>,
  ) {}

  /** Classes that play the same sets share one list. */
  playedBy(className: string): readonly Listing[] {
    const choice = this.choices.get(nameKey(className))
    let pool = this.pools.get(choice)
    if (!pool) {
      const sets = choice === undefined ? undefined : (JSON.parse(choice) as string[])
      pool = this.listings.filter(({ set }) => sets?.includes(set) ?? true)
      this.pools.set(choice, pool)
    }
    return pool
  }
}

/** Keeps a list of the questions in memory. After a change, on this server or another, it reads only what changed. */
export class BankCache {
  private snapshot = new Snapshot(-1, [], new Map())
  private updating?: Promise<void>
  private readonly byVersion = new Map<string, Question>()

  constructor(private readonly db: Database) {}

  /** The questions that a class plays. This must not be called in a transaction, which on SQLite holds the only connection. */
  async playedBy(className: string): Promise<readonly Listing[]> {
    const { revision } = await this.db.selectFrom('bank').select('revision').executeTakeFirstOrThrow()
    // Requests that arrive together wait for one update.
    while (this.snapshot.revision < revision)
      await (this.updating ??= this.update(revision).finally(() => (this.updating = undefined)))
    return this.snapshot.playedBy(className)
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

  /** Rows from after `revision` may be among those read. They are read again next time, which does no harm. */
  private async update(revision: number): Promise<void> {
    const since = this.snapshot.revision
    const rows = await this.db
      .selectFrom('questions')
      .select(['version', 'live_id as id', 'difficulty', 'set_id as set'])
      .where((row) => (since < 0 ? row('live_id', 'is not', null) : row('revision', '>', since)))
      .execute()
    const choices = await this.db.selectFrom('class_sets').selectAll().execute()

    const changed = new Set(rows.map(({ version }) => version))
    const listings = [
      ...this.snapshot.listings.filter(({ version }) => !changed.has(version)),
      ...rows.filter((row): row is Listing => row.id !== null),
    ]
    this.snapshot = new Snapshot(
      revision,
      listings,
      new Map(choices.map((row) => [row.class_key, row.set_ids])),
    )
  }
}
