import type { Question } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import { BUILT_IN_PREFIX } from '../database/migrations.ts'
import type { Database } from '../database/tables.ts'

export interface BankEntry {
  question: Question
  version: string
  set: string
  place: number
}

/** Some questions, with the stored version of each. */
export interface Pool {
  questions: readonly Question[]
  versionOf: (id: string) => string | undefined
}

/** The questions that were in use at one revision. */
class Snapshot {
  /** In the teacher's order. */
  readonly entries: BankEntry[]
  private readonly pools = new Map<string | undefined, Pool>()

  constructor(
    readonly revision: number,
    readonly byId: ReadonlyMap<string, BankEntry>,
    /** By the `nameKey` of a class, the ids of its sets as JSON. */
    private readonly choices: ReadonlyMap<string, string>,
  ) {
    this.entries = [...byId.values()].sort((a, b) => a.place - b.place)
  }

  /** The questions that a class plays. Classes that play the same sets share one pool. */
  poolFor(className: string): Pool {
    const choice = this.choices.get(nameKey(className))
    let pool = this.pools.get(choice)
    if (!pool) {
      const sets = choice === undefined ? undefined : (JSON.parse(choice) as string[])
      const questions = this.entries
        .filter(({ set }) => sets?.includes(set) ?? true)
        .map(({ question }) => question)
      this.pools.set(choice, (pool = { questions, versionOf: (id) => this.byId.get(id)?.version }))
    }
    return pool
  }
}

/** Keeps the questions in memory. After a change, on this server or another, it reads only the rows that changed. */
export class BankCache {
  private snapshot = new Snapshot(-1, new Map(), new Map())
  private updating?: Promise<void>

  constructor(private readonly db: Database) {}

  /** This must not be called inside a transaction, which on SQLite holds the only connection. */
  async read(): Promise<Snapshot> {
    const { revision } = await this.db.selectFrom('bank').select('revision').executeTakeFirstOrThrow()
    // Requests that arrive together wait for one update.
    while (this.snapshot.revision < revision)
      await (this.updating ??= this.update(revision).finally(() => (this.updating = undefined)))
    return this.snapshot
  }

  /** The built-in questions, which let a game finish after the teacher has deleted the last question. */
  async fallback(): Promise<Pool> {
    const rows = await this.db
      .selectFrom('questions')
      .select('body')
      .where('version', 'like', `${BUILT_IN_PREFIX}%`)
      .execute()
    return {
      questions: rows.map(({ body }) => JSON.parse(body) as Question),
      versionOf: (id) => BUILT_IN_PREFIX + id,
    }
  }

  /** Rows from after `revision` may be among those read. They are read again next time, which does no harm. */
  private async update(revision: number): Promise<void> {
    const since = this.snapshot.revision
    const rows = await this.db
      .selectFrom('questions')
      .select(['version', 'live_id', 'set_id', 'place'])
      .select((row) => row.case().when('live_id', 'is not', null).then(row.ref('body')).end().as('body'))
      .where((row) => (since < 0 ? row('live_id', 'is not', null) : row('revision', '>', since)))
      .execute()
    const choices = await this.db.selectFrom('class_sets').selectAll().execute()

    const changed = new Set(rows.map(({ version }) => version))
    const byId = new Map([...this.snapshot.byId].filter(([, { version }]) => !changed.has(version)))
    for (const { version, live_id: id, set_id: set, place, body } of rows)
      if (id !== null && body !== null)
        byId.set(id, { question: JSON.parse(body) as Question, version, set, place })
    this.snapshot = new Snapshot(revision, byId, new Map(choices.map((row) => [row.class_key, row.set_ids])))
  }
}
