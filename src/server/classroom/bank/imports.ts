import * as v from 'valibot'
import { BUILT_IN_SET, QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { LENGTHS } from '#machines/choices/rules/question.ts'
import { newDraftSchema } from '#machines/choices/schema.ts'
import type { Database } from '../database/tables.ts'
import { parseInput } from '../input.ts'
import { invalid } from '../refusal.ts'
import {
  changeBank,
  newQuestionId,
  toContent,
  type Content,
  type NewVersion,
  type Placement,
} from './change.ts'
import { createSet, requireSet, setIdSchema, setNameSchema } from './sets.ts'

const importSchema = v.object({
  questions: v.pipe(v.array(newDraftSchema), v.nonEmpty(), v.maxLength(QUESTION_LIMIT)),
  /** The name of a new set, or else the id of one to add to. */
  name: v.optional(setNameSchema),
  set: v.optional(setIdSchema),
})

interface Plan {
  replaced: Placement[]
  added: NewVersion[]
}

function checkIdsDiffer(drafts: readonly Content[]): void {
  const ids = new Set<string>()
  for (const { id } of drafts) {
    if (id === undefined) continue
    if (ids.has(id)) throw invalid({ code: 'idTaken', values: { field: 'id', value: id } })
    ids.add(id)
  }
}

/** A set's questions by the ids that a file may call them: their own, and those that they had in their file. */
export const indexByFileId = <Row extends Pick<Placement, 'id' | 'fileId'>>(
  rows: readonly Row[],
): Map<string, Row> =>
  new Map([
    ...rows.map((row) => [row.id, row] as const),
    ...rows.map((row) => [row.fileId ?? row.id, row] as const),
  ])

/** An id replaces a question only within the set. One that another set has is given a suffix, as in "1-2". */
function planImport(drafts: readonly Content[], live: readonly Placement[], set: string): Plan {
  const inSet = indexByFileId(live.filter((row) => row.set === set))
  const taken = new Set(live.map(({ id }) => id))
  const wanted = new Set(drafts.map(({ id }) => id))
  const replaced = new Set<Placement>()
  const added = drafts.map((draft): NewVersion => {
    const old = inSet.get(draft.id ?? '')
    if (old && !replaced.has(old)) {
      replaced.add(old)
      return { ...old, content: draft }
    }
    const fileId = draft.id ?? newQuestionId()
    let id = fileId
    for (let suffix = 2; taken.has(id) || (id !== fileId && wanted.has(id)); suffix++)
      id = `${fileId.slice(0, LENGTHS.id - 6)}-${suffix}`
    taken.add(id)
    return { id, content: draft, set, fileId: id === fileId ? null : fileId }
  })
  return { replaced: [...replaced], added }
}

/** Stores every question or none. A repeat of a request that succeeded changes nothing. */
export function importQuestions(
  db: Database,
  input: unknown,
  requestKey?: string,
): Promise<{ imported: number }> {
  const { questions, name, set } = parseInput(importSchema, input)
  const drafts = questions.map(toContent)
  checkIdsDiffer(drafts)
  return changeBank(db, async (change) => {
    const earlier = requestKey === undefined ? [] : await change.find(['request_key', requestKey])
    if (earlier.length > 0) return { imported: earlier.length }
    const target = name === undefined ? set : await createSet(change.tx, name)
    if (target === undefined) throw invalid({ code: 'missing', values: { field: 'set' } })
    await requireSet(change.tx, target)
    const { replaced, added } = planImport(drafts, await change.find(), target)
    await change.retire(replaced)
    await change.store(added, requestKey)
    return { imported: added.length }
  })
}

export const restoreBuiltIn = (db: Database): Promise<{ imported: number }> =>
  changeBank(db, async (change) => {
    const ids = new Set((await change.find()).map(({ id }) => id))
    const missing = BUILT_IN.filter(({ id }) => !ids.has(id))
    await change.store(
      missing.map((question) => ({
        id: question.id,
        content: toContent(question),
        set: BUILT_IN_SET,
        fileId: null,
      })),
    )
    return { imported: missing.length }
  })
