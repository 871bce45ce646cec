import type { LastImport, UndoneImport } from '#machines/choices/classroom.ts'
import type { Database } from '../database/tables.ts'
import { RefusedRequest } from '../refusal.ts'
import { changeBank, type BankChange, type Placement } from './change.ts'

/** What an import did. The questions that it stored are those that carry its revision. */
interface ImportRecord {
  count: number
  replaced: Placement[]
  sets: string[]
  createdSets: string[]
  /** The sets that have been deleted since, including those that deleting only empties. */
  deletedSets?: string[]
}

export async function recordImport({ tx, revision }: BankChange, record: ImportRecord): Promise<void> {
  await tx.deleteFrom('last_import').execute()
  await tx
    .insertInto('last_import')
    .values({ revision, record: JSON.stringify(record) })
    .execute()
}

async function readRecord(db: Database): Promise<(ImportRecord & { revision: number }) | undefined> {
  const row = await db.selectFrom('last_import').selectAll().executeTakeFirst()
  return row && { ...(JSON.parse(row.record) as ImportRecord), revision: row.revision }
}

export async function recordSetDeletion(tx: Database, set: string): Promise<void> {
  const last = await readRecord(tx)
  if (!last) return
  const { revision, ...record } = last
  record.deletedSets = [...new Set(record.deletedSets).add(set)]
  await tx
    .updateTable('last_import')
    .set({ record: JSON.stringify(record) })
    .where('revision', '=', revision)
    .execute()
}

export async function findLastImport(db: Database): Promise<LastImport | null> {
  const record = await readRecord(db)
  if (!record) return null
  const { revision, count, replaced, sets } = record
  return { id: revision, added: count - replaced.length, changed: replaced.length, sets }
}

/** Takes back the last import, unless `id` names another. What anyone has edited or deleted since stays as it is. */
export const undoImport = (db: Database, id?: string): Promise<UndoneImport> =>
  changeBank(db, async (change) => {
    const { tx } = change
    const record = await readRecord(tx)
    if (!record || (id !== undefined && id !== String(record.revision)))
      throw new RefusedRequest(409, { code: 'notLastImport' })
    const deletedSets = new Set(record.deletedSets)
    // A question that the import moved cannot go back to a set that has been deleted.
    const homeless = new Set(record.replaced.filter(({ set }) => deletedSets.has(set)).map((old) => old.id))
    const untouched = (await change.find(['revision', record.revision])).filter(
      (row) => !homeless.has(row.id),
    )
    const ids = new Set(untouched.map((row) => row.id))

    await change.retire(untouched)
    await change.revive(record.replaced.filter((old) => ids.has(old.id)))
    for (const set of record.createdSets)
      if ((await change.find(['set_id', set])).length === 0)
        await tx.deleteFrom('sets').where('id', '=', set).execute()
    await tx.deleteFrom('last_import').execute()
    return { undone: untouched.length, kept: record.count - untouched.length }
  })
