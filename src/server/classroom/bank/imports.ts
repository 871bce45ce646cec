import * as v from 'valibot'
import { BUILT_IN_SET, QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { LENGTHS } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import { newDraftSchema } from '#machines/choices/schema.ts'
import type { Database } from '../database/tables.ts'
import { parseInput } from '../input.ts'
import { changedElsewhere, invalid } from '../refusal.ts'
import {
  changeBank,
  newQuestionId,
  toContent,
  type BankChange,
  type Content,
  type NewVersion,
  type Placement,
} from './change.ts'
import { createSet, readSets, requireSet, setIdSchema, setNameSchema } from './sets.ts'
import { recordImport } from './undo.ts'

/** The most sets that one import can create. */
const NEW_SET_LIMIT = 200

const rowSchema = v.object({
  ...newDraftSchema.entries,
  setName: v.optional(setNameSchema),
  /** The set that `setName` meant in the preview, whatever it is called now. */
  setId: v.optional(setIdSchema),
  /** The version that it replaces, or null if it must replace none. Without this, its id decides. */
  basedOn: v.nullish(v.string()),
})

const importSchema = v.object({
  questions: v.pipe(v.array(rowSchema), v.nonEmpty(), v.maxLength(QUESTION_LIMIT)),
  /** For questions that name no set: the name of a new set, or else the id of one to add to. */
  name: v.optional(setNameSchema),
  set: v.optional(setIdSchema),
})

type Request = v.InferOutput<typeof importSchema>
type Row = Pick<Request['questions'][number], 'setName' | 'setId' | 'basedOn'> & { content: Content }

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

/** The sets that an import stores its questions in. It creates those that are needed and missing. */
async function prepareSets(
  { tx }: BankChange,
  rows: readonly Row[],
  { name, set }: Omit<Request, 'questions'>,
): Promise<{ setOf: (row: Row) => string | undefined; created: string[] }> {
  const created: string[] = []
  async function create(setName: string): Promise<string> {
    if (created.length === NEW_SET_LIMIT)
      throw invalid({ code: 'tooMany', values: { field: 'sets', most: NEW_SET_LIMIT } })
    const id = await createSet(tx, setName)
    created.push(id)
    return id
  }
  let target: string | undefined
  if (rows.some(({ setName, setId, basedOn }) => !setName && !setId && !basedOn)) {
    target = name === undefined ? set : await create(name)
    if (target === undefined) throw invalid({ code: 'missing', values: { field: 'set' } })
    await requireSet(tx, target)
  }
  const sets = await readSets(tx)
  const existing = new Set(sets.map(({ id }) => id))
  if (rows.some(({ setId }) => setId && !existing.has(setId))) throw changedElsewhere()
  const ids = new Map(sets.map((each) => [nameKey(each.name), each.id]))
  for (const { setName, setId } of rows)
    if (setName && !setId && !ids.has(nameKey(setName))) ids.set(nameKey(setName), await create(setName))
  return {
    // A question that replaces another and names no set stays where that one is.
    setOf: ({ setName, setId, basedOn }) =>
      setId ?? (setName ? ids.get(nameKey(setName)) : basedOn ? undefined : target),
    created,
  }
}

/** An id replaces a question only within its set. One that another set has is given a suffix, as in "1-2". */
function planImport(
  rows: readonly Row[],
  live: readonly Placement[],
  setOf: (row: Row) => string | undefined,
): Plan {
  const byVersion = new Map(live.map((row) => [row.version, row]))
  const idsInSets = new Map(
    [...new Set(rows.map(setOf))].map((set) => [set, indexByFileId(live.filter((row) => row.set === set))]),
  )
  const taken = new Set(live.map(({ id }) => id))
  const wanted = new Set(rows.map(({ content }) => content.id))
  const claimed = new Set(rows.map(({ basedOn }) => basedOn))
  const replaced = new Set<Placement>()

  function findReplaced(row: Row): Placement | undefined {
    if (row.basedOn) return byVersion.get(row.basedOn)
    const old = idsInSets.get(setOf(row))?.get(row.content.id ?? '')
    if (!old || claimed.has(old.version)) return undefined
    if (row.basedOn === null) throw changedElsewhere()
    return old
  }

  const added = rows.map((row): NewVersion => {
    const { content } = row
    const [old, set] = [findReplaced(row), setOf(row)]
    if (old && !replaced.has(old)) {
      replaced.add(old)
      return { ...old, set: set ?? old.set, content }
    }
    if (row.basedOn || set === undefined) throw changedElsewhere()
    const fileId = content.id ?? newQuestionId()
    let id = fileId
    for (let suffix = 2; taken.has(id) || (id !== fileId && wanted.has(id)); suffix++)
      id = `${fileId.slice(0, LENGTHS.id - 6)}-${suffix}`
    taken.add(id)
    return { id, content, set, fileId: id === fileId ? null : fileId }
  })
  return { replaced: [...replaced], added }
}

/** Stores every question or none. A repeat of a request that succeeded changes nothing. */
export function importQuestions(
  db: Database,
  input: unknown,
  requestKey?: string,
): Promise<{ imported: number }> {
  const { questions, ...target } = parseInput(importSchema, input)
  const rows = questions.map(({ setName, setId, basedOn, ...draft }) => ({
    setName,
    setId,
    basedOn,
    content: toContent(draft),
  }))
  checkIdsDiffer(rows.map(({ content }) => content))
  return changeBank(db, async (change) => {
    const earlier = requestKey === undefined ? [] : await change.find(['request_key', requestKey])
    if (earlier.length > 0) return { imported: earlier.length }
    const { setOf, created } = await prepareSets(change, rows, target)
    const { replaced, added } = planImport(rows, await change.find(), setOf)
    await change.retire(replaced)
    await change.store(added, requestKey)
    const sets = [...new Set(added.map(({ set }) => set))]
    await recordImport(change, { count: added.length, replaced, sets, createdSets: created })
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
