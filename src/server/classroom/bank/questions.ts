import * as v from 'valibot'
import { OWN_SET } from '#machines/choices/classroom.ts'
import type { Question } from '#machines/choices/rules/question.ts'
import { newDraftSchema } from '#machines/choices/schema.ts'
import type { Database } from '../database/tables.ts'
import { parseInput } from '../input.ts'
import { changedElsewhere, invalid, RefusedRequest } from '../refusal.ts'
import { changeBank, newQuestionId, toContent, type BankChange, type Placement } from './change.ts'
import { requireSet, setIdSchema } from './sets.ts'

const editSchema = v.object({
  ...newDraftSchema.entries,
  set: v.optional(setIdSchema),
  /** The version that the teacher was looking at. Without it, an edit replaces whatever is there. */
  basedOn: v.optional(v.string()),
})

const deletionSchema = v.pick(editSchema, ['basedOn'])

type Edit = v.InferOutput<typeof editSchema>

const noSuchQuestion = (id: string): RefusedRequest =>
  new RefusedRequest(404, { code: 'noSuchQuestion', values: { id } })

/** Stores a question, in place of `old` if there is one. */
async function save(change: BankChange, edit: Edit, old?: Placement, requestKey?: string): Promise<Question> {
  const { id = old?.id ?? newQuestionId(), text, choices, difficulty, topic, advice, explanation } = edit
  const question = { id, text, choices, difficulty, topic, advice, explanation }
  const set = edit.set ?? old?.set ?? OWN_SET
  await requireSet(change.tx, set)
  await change.retire(old ? [old] : [])
  if ((await change.find(['live_id', id])).length > 0)
    throw invalid({ code: 'idTaken', values: { field: 'id', value: id } })
  const kept = old?.id === id ? old : undefined
  await change.store(
    [{ id, content: toContent(question), set, place: kept?.place, fileId: kept?.fileId ?? null }],
    requestKey,
  )
  return question
}

/** The question that an earlier try of this request stored, which this try then replaces. */
const findEarlierTry = async (change: BankChange, requestKey?: string): Promise<Placement | undefined> =>
  requestKey === undefined ? undefined : (await change.find(['request_key', requestKey]))[0]

export function addQuestion(db: Database, input: unknown, requestKey?: string): Promise<Question> {
  const edit = parseInput(editSchema, input)
  return changeBank(db, async (change) =>
    save(change, edit, await findEarlierTry(change, requestKey), requestKey),
  )
}

async function refuseStaleEdit({ tx }: BankChange, { version, set }: Placement): Promise<never> {
  const { body } = await tx
    .selectFrom('questions')
    .select('body')
    .where('version', '=', version)
    .executeTakeFirstOrThrow()
  const current = { ...(JSON.parse(body) as Question), version, set }
  throw new RefusedRequest(409, { code: 'editedElsewhere', values: { current } })
}

/** Replaces a question, and renames it if the input has a different id. */
export function editQuestion(
  db: Database,
  id: string,
  input: unknown,
  requestKey?: string,
): Promise<Question> {
  const edit = parseInput(editSchema, input)
  return changeBank(db, async (change) => {
    const earlier = await findEarlierTry(change, requestKey)
    const old = earlier ?? (await change.find(['live_id', id]))[0]
    if (!old) throw noSuchQuestion(id)
    if (!earlier && (edit.basedOn ?? old.version) !== old.version) await refuseStaleEdit(change, old)
    return save(change, edit, old, requestKey)
  })
}

export const deleteQuestion = (db: Database, id: string, query: unknown): Promise<void> =>
  changeBank(db, async (change) => {
    const [old] = await change.find(['live_id', id])
    if (!old) throw noSuchQuestion(id)
    if ((parseInput(deletionSchema, query).basedOn ?? old.version) !== old.version) throw changedElsewhere()
    await change.retire([old], { isDeletion: true })
  })
