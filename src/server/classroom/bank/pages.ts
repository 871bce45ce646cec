import type { Question } from '#machines/choices/rules/question.ts'
import type { Database } from '../database/tables.ts'
import { inBatches, type Placement } from './change.ts'

const PAGE = 200

/** The questions in use, of one set or of all, in no useful order. They are read a few at a time, to spare memory. */
async function* eachQuestion(db: Database, set?: string): AsyncGenerator<Placement & { question: Question }> {
  for (let after = '', isLast = false; !isLast;) {
    const rows = await db
      .selectFrom('questions')
      .select(['live_id as id', 'version', 'set_id as set', 'place', 'file_id as fileId', 'body'])
      .where('live_id', '>', after)
      .$if(set !== undefined, (all) => all.where('set_id', '=', set ?? ''))
      .$narrowType<{ id: string }>()
      .orderBy('live_id')
      .limit(PAGE)
      .execute()
    for (const { body, ...placement } of rows) yield { ...placement, question: JSON.parse(body) as Question }
    after = rows.at(-1)?.id ?? after
    isLast = rows.length < PAGE
  }
}

/** Turns each question into something, and lists those in the teacher's order. */
export async function mapQuestions<T>(
  db: Database,
  set: string | undefined,
  convert: (question: Question, placement: Placement) => T,
): Promise<T[]> {
  const found: [place: number, converted: T][] = []
  for await (const { question, ...placement } of eachQuestion(db, set))
    found.push([placement.place, convert(question, placement)])
  return found.sort(([a], [b]) => a - b).map(([, converted]) => converted)
}

/** The questions of these versions, in the same order. They too are read a few at a time. */
export async function* eachVersion<Row extends { version: string }>(
  db: Database,
  rows: readonly Row[],
): AsyncGenerator<[Row, Question]> {
  for (const batch of inBatches(rows)) {
    const versions = batch.map(({ version }) => version)
    const found = await db
      .selectFrom('questions')
      .select(['version', 'body'])
      .where('version', 'in', versions)
      .execute()
    const bodies = new Map(found.map(({ version, body }) => [version, body]))
    for (const row of batch) yield [row, JSON.parse(bodies.get(row.version) ?? '') as Question]
  }
}
