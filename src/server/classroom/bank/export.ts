import type { Question } from '#machines/choices/rules/question.ts'
import type { Database } from '../database/tables.ts'
import { formatQuestionFile, splitIntoFiles } from '../files/export.ts'
import { invalid } from '../refusal.ts'
import { eachVersion } from './pages.ts'

/** One file of an export, and how many there are. Only that file's questions are read, to spare memory. */
export async function exportPart(
  db: Database,
  set: string | undefined,
  part: number,
): Promise<{ text: string; parts: number }> {
  const rows = await db
    .selectFrom('questions')
    .innerJoin('sets', 'sets.id', 'set_id')
    .select(({ fn }) => ['version', 'name as setName', fn<number>('octet_length', ['body']).as('bytes')])
    .where('live_id', 'is not', null)
    .$if(set !== undefined, (all) => all.where('set_id', '=', set ?? ''))
    .orderBy('questions.place')
    .execute()
  // A question is never longer as CSV than as JSON. Its set's name can double, if it is all quotation marks.
  const files = splitIntoFiles(
    rows.map((row) => ({ ...row, bytes: row.bytes + 2 * Buffer.byteLength(row.setName) })),
  )
  const file = files[part - 1]
  if (!file) throw invalid({ code: 'outOfRange', values: { field: 'part', least: 1, most: files.length } })
  const questions: Question[] = []
  for await (const [{ setName }, question] of eachVersion(db, file)) questions.push({ ...question, setName })
  return { text: formatQuestionFile(questions), parts: files.length }
}
