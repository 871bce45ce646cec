import type { PreviewedQuestion } from '#machines/choices/classroom.ts'
import type { Draft, Question } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import type { Database } from '../database/tables.ts'
import { sha256 } from '../secrets.ts'
import { indexByFileId } from './imports.ts'

const wordingOf = ({ text, choices }: Draft): string =>
  sha256([nameKey(text), ...choices.map((choice) => nameKey(choice.text)).sort()].join('\n'))

/**
 * Marks the questions of a file that are stored already: in one set if `set` is given, or else anywhere.
 * The empty `set` is a new one, where ids cannot clash.
 */
export async function markDuplicates(
  db: Database,
  questions: readonly PreviewedQuestion[],
  set?: string,
): Promise<PreviewedQuestion[]> {
  const rows = await db
    .selectFrom('questions')
    .select(['live_id as id', 'file_id as fileId', 'body'])
    .where('live_id', 'is not', null)
    .$if(Boolean(set), (all) => all.where('set_id', '=', set ?? ''))
    .$narrowType<{ id: string }>()
    .execute()
  const storedIds = set === undefined ? new Set(rows.map(({ id }) => id)) : indexByFileId(set ? rows : [])
  const storedWordings = new Set(rows.map(({ body }) => wordingOf(JSON.parse(body) as Question)))
  const [ids, wordings] = [new Set<string>(), new Set<string>()]

  function classify(id: string, wording: string): PreviewedQuestion['duplicate'] {
    // Questions that have ids of their own may share their wording, as an export can.
    if (id ? ids.has(id) : wordings.has(wording)) return 'file'
    if (storedIds.has(id)) return 'id'
    return storedWordings.has(wording) ? 'text' : undefined
  }
  return questions.map((question) => {
    const [id, wording] = [question.id ?? '', wordingOf(question)]
    const duplicate = classify(id, wording)
    ids.add(id)
    wordings.add(wording)
    return { ...question, duplicate }
  })
}
