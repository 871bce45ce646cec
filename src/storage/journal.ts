import * as v from 'valibot'
import type { StoredField } from '#machines/core/profile.ts'
import type { StoredResult, StoredSave } from '#machines/core/records.ts'
import { connection } from './database.ts'
import { store } from './writes.ts'

/** The records are checked like any others when they are read back from the database. */
interface Journal {
  saves: [string, StoredSave][]
  fields: [string, StoredField][]
  results: [string, StoredResult][]
}

/** The records that are newer than what is stored. A restored tab's journal may be days old. */
async function stillNewest<Value extends { at: number }>(
  name: 'saves' | 'preferences',
  records: [string, Value][],
): Promise<Map<string, Value>> {
  const newest = new Map<string, Value>()
  for (const [key, record] of records) {
    const stored = await connection()?.get(name, key)
    if (!v.is(v.object({ at: v.number() }), stored) || stored.at <= record.at) newest.set(key, record)
  }
  return newest
}

/** Stores what the page before this one, in the same tab, had not finished storing. */
export async function replayJournal(text: string): Promise<void> {
  const { saves, fields, results } = JSON.parse(text) as Journal
  await store({
    saves: await stillNewest('saves', saves),
    fields: await stillNewest('preferences', fields),
    results: new Map(results),
  })
}
