import * as v from 'valibot'
import type { StoredField } from '#machines/core/profile.ts'
import type { StoredResult, StoredSave } from '#machines/core/records.ts'
import { readFrom, reportFailure, withReconnection } from './database.ts'
import { locateField, type FieldStore } from './schema.ts'
import { tabStorage } from './tab.ts'
import { store } from './writes.ts'

/** The records may be an older version's. They are checked and converted like any others when they are read. */
interface Journal {
  saves: [string, StoredSave][]
  fields: [string, StoredField][]
  results: [string, StoredResult][]
}

/** The records that are newer than what is stored. A restored tab's journal may be days old. */
async function stillNewest<Value extends { at: number }>(
  records: [string, Value][],
  locate: (path: string) => { store: FieldStore | 'saves'; key: string },
): Promise<Map<string, Value>> {
  const newest = new Map<string, Value>()
  for (const [path, record] of records) {
    const place = locate(path)
    const stored = await withReconnection(() => readFrom(place.store)?.get(place.key))
    if (!v.is(v.object({ at: v.number() }), stored) || stored.at <= record.at) newest.set(path, record)
  }
  return newest
}

/** Stores what the page before this one, in the same tab, had not finished storing. */
export async function replayJournal(): Promise<void> {
  const text = tabStorage.get('journal')
  if (!text) return
  try {
    const { saves, fields, results } = JSON.parse(text) as Journal
    await store({
      saves: await stillNewest(saves, (key) => ({ store: 'saves', key })),
      fields: await stillNewest(fields, locateField),
      results: new Map(results),
    })
  } catch (error) {
    reportFailure(error)
  }
}
