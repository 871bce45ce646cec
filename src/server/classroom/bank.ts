import * as v from 'valibot'
import type { Preview } from '#machines/choices/classroom.ts'
import type { SkippedEntry } from '#machines/choices/faults.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import type { Draft, Question } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import { draftSchema } from '#machines/choices/schema.ts'
import { QUESTION_LIMIT, readQuestionFile } from './files/questions.ts'
import { parseInput } from './input.ts'
import { invalid, RefusedRequest } from './refusal.ts'
import { BUILT_IN_PREFIX } from './database/migrations.ts'
import { randomToken } from './secrets.ts'
import type { Database } from './database/tables.ts'

/** Questions, with the stored version of each by its id. */
export interface QuestionSet {
  questions: Question[]
  versions: Map<string, string>
}

const BANK_LIMIT = 2 * QUESTION_LIMIT

const importSchema = v.object({
  questions: v.pipe(v.array(draftSchema), v.nonEmpty(), v.maxLength(QUESTION_LIMIT)),
  replaceAll: v.optional(v.boolean()),
})

function toQuestionSet(rows: { version: string; body: string }[]): QuestionSet {
  const questions = rows.map(({ body }) => JSON.parse(body) as Question)
  return { questions, versions: new Map(questions.map(({ id }, index) => [id, rows[index]?.version ?? ''])) }
}

const duplicateKey = ({ text, choices }: Draft): string =>
  [nameKey(text), ...choices.map((choice) => nameKey(choice.text)).sort()].join('\n')

const retire = (tx: Database, id: string): Promise<{ place: number } | undefined> =>
  tx
    .updateTable('questions')
    .set({ live_id: null })
    .where('live_id', '=', id)
    .returning('place')
    .executeTakeFirst()

/** The questions that are in use. Editing or deleting one only retires its version, which games and reports keep. */
export class Bank {
  private readonly db: Database
  private cache?: QuestionSet & { revision: number }

  constructor(db: Database) {
    this.db = db
  }

  async live(db = this.db): Promise<QuestionSet> {
    const { revision } = await db.selectFrom('bank').select('revision').executeTakeFirstOrThrow()
    if (this.cache?.revision === revision) return this.cache
    const rows = await db
      .selectFrom('questions')
      .select(['version', 'body'])
      .where('live_id', 'is not', null)
      .orderBy('place')
      .execute()
    this.cache = { ...toQuestionSet(rows), revision }
    return this.cache
  }

  /** The built-in questions, which let a game finish after the teacher has deleted the last question. */
  async fallback(db: Database): Promise<QuestionSet> {
    return toQuestionSet(
      await db
        .selectFrom('questions')
        .select(['version', 'body'])
        .where('version', 'like', `${BUILT_IN_PREFIX}%`)
        .execute(),
    )
  }

  /** Runs a change in a transaction. It raises the revision first, because that lock makes other changes wait. */
  private change<T>(work: (tx: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(async (tx) => {
      await tx
        .updateTable('bank')
        .set((row) => ({ revision: row('revision', '+', 1) }))
        .execute()
      const result = await work(tx)
      const { count } = await tx
        .selectFrom('questions')
        .select((row) => row.fn.count<number>('live_id').as('count'))
        .executeTakeFirstOrThrow()
      if (count > BANK_LIMIT)
        throw invalid({ code: 'bankFull', values: { field: 'questions', most: BANK_LIMIT } })
      return result
    })
  }

  private async store(tx: Database, drafts: readonly Draft[], replaces: boolean): Promise<Question[]> {
    const { last } = await tx
      .selectFrom('questions')
      .select((row) => row.fn.max('place').as('last'))
      .executeTakeFirstOrThrow()
    const stored = new Map<string, Question>()
    for (const draft of drafts) {
      const question = { ...draft, id: draft.id ?? `q-${randomToken(5)}` }
      const old = replaces && !stored.has(question.id) ? await retire(tx, question.id) : undefined
      const inserted = await tx
        .insertInto('questions')
        .values({
          version: randomToken(8),
          live_id: question.id,
          place: old?.place ?? last + 1 + stored.size,
          body: JSON.stringify(question),
        })
        .onConflict((conflict) => conflict.column('live_id').doNothing())
        .returning('version')
        .executeTakeFirst()
      if (!inserted) throw invalid({ code: 'idTaken', values: { field: 'id', value: question.id } })
      stored.set(question.id, question)
    }
    return [...stored.values()]
  }

  async add(input: unknown): Promise<Question | undefined> {
    const draft = parseInput(draftSchema, input)
    return (await this.change((tx) => this.store(tx, [draft], false)))[0]
  }

  /** Replaces a question, and renames it if the input has a different id. */
  edit(id: string, input: unknown): Promise<Question | undefined> {
    const draft = parseInput(draftSchema, input)
    return this.change(async (tx) => {
      const old = await tx
        .selectFrom('questions')
        .select('version')
        .where('live_id', '=', id)
        .executeTakeFirst()
      if (!old) throw new RefusedRequest(404, { code: 'noSuchQuestion', values: { id } })
      const isRenamed = (draft.id ?? id) !== id
      if (isRenamed) await retire(tx, id)
      return (await this.store(tx, [{ ...draft, id: draft.id ?? id }], !isRenamed))[0]
    })
  }

  remove(id: string): Promise<void> {
    return this.change(async (tx) => {
      if (!(await retire(tx, id))) throw new RefusedRequest(404, { code: 'noSuchQuestion', values: { id } })
    })
  }

  /** Stores every question or none. A question with the id of a stored one replaces it. */
  import(input: unknown): Promise<{ imported: number }> {
    const { questions, replaceAll } = parseInput(importSchema, input)
    return this.change(async (tx) => {
      if (replaceAll) await tx.updateTable('questions').set({ live_id: null }).execute()
      return { imported: (await this.store(tx, questions, true)).length }
    })
  }

  async restoreBuiltIn(): Promise<{ imported: number }> {
    const { versions } = await this.live()
    const missing = BUILT_IN.filter(({ id }) => !versions.has(id))
    return { imported: (await this.change((tx) => this.store(tx, missing, true))).length }
  }

  async preview(file: Uint8Array): Promise<Pick<Preview, 'questions'> & { skipped: SkippedEntry[] }> {
    const { questions, skipped } = await readQuestionFile(file)
    const questionSet = await this.live()
    const stored = new Set(questionSet.questions.map(duplicateKey))
    const [ids, texts] = [new Set<string>(), new Set<string>()]
    return {
      skipped,
      questions: questions.map((question) => {
        const { id = '' } = question
        const text = duplicateKey(question)
        // Questions that have ids of their own may share their wording, as an export can.
        const isRepeat = id ? ids.has(id) : texts.has(text)
        const duplicate = isRepeat
          ? 'file'
          : questionSet.versions.has(id)
            ? 'id'
            : stored.has(text)
              ? 'text'
              : undefined
        ids.add(id)
        texts.add(text)
        return { ...question, duplicate }
      }),
    }
  }
}
