import type { PreviewedQuestion } from '#machines/choices/classroom.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import type { Database } from '../database/tables.ts'
import { sha256 } from '../secrets.ts'
import { indexByFileId } from './imports.ts'
import { mapQuestions } from './pages.ts'

/** Stands for a question's words, whatever their case, spacing or apostrophes, and the order of its choices. */
function wordingOf({ text, choices }: Draft): string {
  const words = [text, ...choices.map((choice) => choice.text.toLowerCase()).sort()].join('|')
  return sha256(
    words
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/\s{2,}/g, ' ')
      .normalize(),
  )
}

/**
 * Marks the questions of a file that the set has already. With no `set`, they are for a new one, where ids cannot
 * clash, and their wording is looked for in every set.
 */
export async function markDuplicates(
  db: Database,
  questions: readonly PreviewedQuestion[],
  set?: string,
): Promise<PreviewedQuestion[]> {
  const rows = await mapQuestions(db, set || undefined, (question, { id, fileId }) => ({
    id,
    fileId,
    wording: wordingOf(question),
  }))
  const storedIds = indexByFileId(set ? rows : [])
  const storedWordings = new Set(rows.map(({ wording }) => wording))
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
