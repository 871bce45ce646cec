import { randomUUID } from 'node:crypto'
import { QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import type { Difficulty, Draft } from '#machines/choices/rules/question.ts'
import type { Database } from '../database/tables.ts'
import { invalid } from '../refusal.ts'
import { randomToken } from '../secrets.ts'

const BANK_LIMIT = 2 * QUESTION_LIMIT
/** SQLite keeps a prepared statement for each number of rows, so rows go in full batches or singly. */
const BATCH = 50

/** Where a question that is in use is stored. */
export interface Placement {
  version: string
  id: string
  set: string
  place: number
  fileId: string | null
}

/** A question made ready to store, but for its id. Doing this before the transaction keeps the lock short. */
export interface Content {
  /** The id that it asks for. */
  id?: string
  difficulty: Difficulty
  /** Its other fields as JSON, without the opening brace. */
  fields: string
}

export const toContent = ({ id, ...draft }: Draft): Content => ({
  id,
  difficulty: draft.difficulty,
  fields: JSON.stringify(draft).slice(1),
})

export interface NewVersion extends Omit<Placement, 'version' | 'place'> {
  content: Content
  /** A question with no place goes after all the others. */
  place?: number
}

export const newQuestionId = (): string => `q-${randomUUID().slice(-12)}`

export function inBatches<T>(items: readonly T[]): T[][] {
  const whole = items.length - (items.length % BATCH)
  const batches = Array.from({ length: whole / BATCH }, (_, at) => items.slice(at * BATCH, (at + 1) * BATCH))
  return [...batches, ...items.slice(whole).map((item) => [item])]
}

/** One change to the questions, in its transaction. Nothing is erased: games and reports keep retired versions. */
export class BankChange {
  constructor(
    readonly tx: Database,
    readonly revision: number,
  ) {}

  /** The questions in use: all of them, or those with one value in one column. */
  find(where?: ['live_id' | 'request_key' | 'set_id', string] | ['revision', number]): Promise<Placement[]> {
    const live = this.tx
      .selectFrom('questions')
      .select(['version', 'live_id as id', 'set_id as set', 'place', 'file_id as fileId'])
      .where('live_id', 'is not', null)
      .$narrowType<{ id: string }>()
    return (where ? live.where(where[0], '=', where[1]) : live).execute()
  }

  /** Questions that a teacher deletes are marked, so that an import does not bring them back unasked. */
  async retire(old: readonly Placement[], { isDeletion = false } = {}): Promise<void> {
    for (const versions of inBatches(old.map(({ version }) => version)))
      await this.tx
        .updateTable('questions')
        .set((row) => ({
          live_id: null,
          revision: this.revision,
          ...(isDeletion && { deleted_id: row.ref('live_id') }),
        }))
        .where('version', 'in', versions)
        .execute()
  }

  /** Puts retired versions back in use. Their ids must be free. */
  async revive(old: readonly Pick<Placement, 'id' | 'version'>[]): Promise<void> {
    for (const { id, version } of old)
      await this.tx
        .updateTable('questions')
        .set({ live_id: id, revision: this.revision })
        .where('version', '=', version)
        .execute()
  }

  /** The ids must be free. */
  async store(added: readonly NewVersion[], requestKey?: string): Promise<void> {
    const { count, last } = await this.tx
      .selectFrom('questions')
      .select(({ fn }) => [fn.count<number>('live_id').as('count'), fn.max('place').as('last')])
      .executeTakeFirstOrThrow()
    if (count + added.length > BANK_LIMIT)
      throw invalid({ code: 'bankFull', values: { field: 'questions', most: BANK_LIMIT } })
    const prefix = randomToken(8)
    const rows = added.map(({ id, content, set, place, fileId }, index) => ({
      version: `${prefix}-${index}`,
      live_id: id,
      place: place ?? last + 1 + index,
      body: `{"id":${JSON.stringify(id)},${content.fields}`,
      difficulty: content.difficulty,
      set_id: set,
      file_id: fileId,
      request_key: requestKey ?? null,
      revision: this.revision,
    }))
    for (const batch of inBatches(rows)) await this.tx.insertInto('questions').values(batch).execute()
  }
}

/** Runs a change in a transaction. It raises the revision first, because that lock makes other changes wait. */
export const changeBank = <T>(db: Database, work: (change: BankChange) => Promise<T>): Promise<T> =>
  db.transaction().execute(async (tx) => {
    const { revision } = await tx
      .updateTable('bank')
      .set((row) => ({ revision: row('revision', '+', 1), stamp: randomToken(8) }))
      .returning('revision')
      .executeTakeFirstOrThrow()
    return work(new BankChange(tx, revision))
  })
