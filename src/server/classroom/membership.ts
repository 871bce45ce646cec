import { nameKey } from '#machines/choices/rules/scores.ts'
import type { Database } from './database/tables.ts'
import { RefusedRequest } from './refusal.ts'

// A class has no row of its own. It exists for as long as somebody is in it.

/** Runs a change to people or classes in a transaction. It takes the bank's lock, so teachers' changes run one at a time. */
export const changePeople = <T>(db: Database, work: (tx: Database) => Promise<T>): Promise<T> =>
  db.transaction().execute(async (tx) => {
    await tx
      .updateTable('bank')
      .set((row) => ({ revision: row.ref('revision') }))
      .execute()
    return work(tx)
  })

/** The name of a class as its members spell it, if it has any. */
export async function findClass(db: Database, name: string): Promise<string | undefined> {
  const member = await db
    .selectFrom('users')
    .select('class_name')
    .where('class_key', '=', nameKey(name))
    .limit(1)
    .executeTakeFirst()
  return member?.class_name
}

/** Refuses a class that is gone. Making it again unasked would give its pupils other questions than it had. */
export async function requireClass(db: Database, name: string): Promise<void> {
  if ((await findClass(db, name)) === undefined) throw new RefusedRequest(404, { code: 'noSuchClass' })
}

/** Makes one class play what another does. */
export async function copySets(tx: Database, from: string, to: string): Promise<void> {
  const choice = await tx
    .selectFrom('class_sets')
    .select('set_ids')
    .where('class_key', '=', nameKey(from))
    .executeTakeFirst()
  await tx.deleteFrom('class_sets').where('class_key', '=', nameKey(to)).execute()
  if (choice)
    await tx
      .insertInto('class_sets')
      .values({ class_key: nameKey(to), ...choice })
      .execute()
}

/** Forgets a class that its last member has left, so that a new class of that name inherits nothing. */
export async function forgetIfEmpty(tx: Database, name: string): Promise<void> {
  if (name === '' || (await findClass(tx, name)) !== undefined) return
  await tx.deleteFrom('class_sets').where('class_key', '=', nameKey(name)).execute()
  await tx.updateTable('users').set({ listed_class: '' }).where('listed_class', '=', nameKey(name)).execute()
}
