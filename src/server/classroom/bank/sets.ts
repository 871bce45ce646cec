import * as v from 'valibot'
import { BUILT_IN_SET, OWN_SET, SET_NAME_LENGTH, type SetList } from '#machines/choices/classroom.ts'
import { NAME_LENGTH, nameKey, tidyName } from '#machines/choices/rules/scores.ts'
import { textSchema } from '#machines/choices/schema.ts'
import type { Database } from '../database/tables.ts'
import { isVisible, parseInput } from '../input.ts'
import { findClass } from '../membership.ts'
import { changedElsewhere, invalid, RefusedRequest } from '../refusal.ts'
import { randomToken } from '../secrets.ts'
import { changeBank } from './change.ts'
import { recordSetDeletion } from './undo.ts'

export const setIdSchema = textSchema(40)
export const setNameSchema = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.maxLength(SET_NAME_LENGTH),
  v.nonEmpty(),
  v.check(isVisible),
)

// In each of these, `basedOn` or `count` is what the teacher saw. Without it, the change is made whatever is there.
const setIdsSchema = v.nullable(v.array(setIdSchema))
const choiceSchema = v.object({
  name: textSchema(NAME_LENGTH),
  sets: setIdsSchema,
  basedOn: v.optional(setIdsSchema),
})
const renamingSchema = v.object({ name: setNameSchema, basedOn: v.optional(v.string()) })
const deletionSchema = v.object({
  count: v.optional(v.pipe(v.string(), v.transform(Number), v.safeInteger())),
})

export interface StoredSet {
  id: string
  name: string
  place: number
  /** The keys of the names that it has had. */
  formerNames: string[]
}

export async function readSets(db: Database): Promise<StoredSet[]> {
  const rows = await db.selectFrom('sets').selectAll().orderBy('place').execute()
  return rows.map(({ former_names, ...set }) => ({
    ...set,
    formerNames: JSON.parse(former_names) as string[],
  }))
}

export async function listSets(db: Database): Promise<SetList> {
  const counts = await db
    .selectFrom('questions')
    .select(({ fn }) => ['set_id', fn.count<number>('live_id').as('count')])
    .groupBy('set_id')
    .execute()
  const sets = (await readSets(db)).map(({ id, name }) => ({
    id,
    name,
    count: counts.find(({ set_id }) => set_id === id)?.count ?? 0,
  }))
  const choices = await db.selectFrom('class_sets').selectAll().execute()
  const names = await db.selectFrom('users').select('class_name').distinct().orderBy('class_name').execute()
  const classes = names.map(({ class_name: name }) => {
    const choice = choices.find(({ class_key }) => class_key === nameKey(name))
    const ids = choice && (JSON.parse(choice.set_ids) as string[])
    return { name, sets: ids?.filter((id) => sets.some((set) => set.id === id)) ?? null }
  })
  return { sets, classes }
}

export async function requireSet(db: Database, id: string): Promise<StoredSet> {
  const set = (await readSets(db)).find((each) => each.id === id)
  if (!set) throw new RefusedRequest(404, { code: 'noSuchSet' })
  return set
}

async function checkNameIsFree(db: Database, name: string, ownId?: string): Promise<void> {
  if ((await readSets(db)).some((set) => set.id !== ownId && nameKey(set.name) === nameKey(name)))
    throw invalid({ code: 'setNameTaken', values: { field: 'name', value: name } })
}

/** Returns the new set's id. */
export async function createSet(tx: Database, name: string): Promise<string> {
  await checkNameIsFree(tx, name)
  const id = randomToken(6)
  const place = ((await readSets(tx)).at(-1)?.place ?? 0) + 1
  await tx.insertInto('sets').values({ id, name, place }).execute()
  return id
}

export function renameSet(db: Database, id: string, input: unknown): Promise<void> {
  const { name, basedOn } = parseInput(renamingSchema, input)
  return changeBank(db, async ({ tx }) => {
    const set = await requireSet(tx, id)
    if (basedOn !== undefined && set.name !== basedOn && set.name !== name) throw changedElsewhere()
    await checkNameIsFree(tx, name, id)
    const formerNames = [...new Set(set.formerNames).add(nameKey(set.name))]
    await tx
      .updateTable('sets')
      .set({ name, former_names: JSON.stringify(formerNames) })
      .where('id', '=', id)
      .execute()
  })
}

/** Deletes a set with its questions. The two sets that every classroom has are only emptied. */
export const deleteSet = (db: Database, id: string, query: unknown): Promise<{ deleted: number }> =>
  changeBank(db, async (change) => {
    await requireSet(change.tx, id)
    const questions = await change.find(['set_id', id])
    const { count = questions.length } = parseInput(deletionSchema, query)
    if (count !== questions.length) throw changedElsewhere()
    await change.retire(questions, { isDeletion: true })
    await recordSetDeletion(change.tx, id)
    if (id !== BUILT_IN_SET && id !== OWN_SET)
      await change.tx.deleteFrom('sets').where('id', '=', id).execute()
    return { deleted: questions.length }
  })

/** Refuses a choice that was made while the class played other sets, or had another name. */
async function checkChoiceIsCurrent(tx: Database, name: string, basedOn: string[] | null): Promise<void> {
  if ((await findClass(tx, name)) === undefined) throw new RefusedRequest(404, { code: 'noSuchClass' })
  const choice = await tx
    .selectFrom('class_sets')
    .select('set_ids')
    .where('class_key', '=', nameKey(name))
    .executeTakeFirst()
  const current = choice ? (JSON.parse(choice.set_ids) as string[]) : null
  const isCurrent =
    current && basedOn
      ? (await readSets(tx)).every(({ id }) => current.includes(id) === basedOn.includes(id))
      : current === basedOn
  if (!isCurrent) throw changedElsewhere()
}

export function chooseSets(db: Database, input: unknown): Promise<void> {
  const { name, sets, basedOn } = parseInput(choiceSchema, input)
  return changeBank(db, async ({ tx }) => {
    if (basedOn !== undefined) await checkChoiceIsCurrent(tx, name, basedOn)
    await tx.deleteFrom('class_sets').where('class_key', '=', nameKey(name)).execute()
    if (!sets) return
    const ids = [...new Set(sets)].sort()
    for (const id of ids) await requireSet(tx, id)
    await tx
      .insertInto('class_sets')
      .values({ class_key: nameKey(name), set_ids: JSON.stringify(ids) })
      .execute()
  })
}
