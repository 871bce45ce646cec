import * as v from 'valibot'
import type { Save, SaveFormat } from './game.ts'
import { parse } from './schema.ts'

// A screen that has no round of its own, such as a puzzle, keeps records that belong to the person, a field for each.

export type OwnRecords<Value> = Readonly<Record<string, Value>>

/** What the actor that stores the records tells its parent. The first `RECORDS` has them all, and later ones the changes. */
export type RecordsEvent<Value> =
  { type: 'RECORDS'; records: OwnRecords<Value> } | { type: 'STORED' | 'NOT_STORED' }

export interface StoreCommand<Value> {
  type: 'STORE'
  name: string
  record: Value
}

/** The records are all a profile, which backups merge by field. */
export function recordsFormat<Value>(
  record: v.GenericSchema<unknown, Value>,
): SaveFormat<Save<OwnRecords<Value>>> {
  const schema = v.object({ settings: v.record(v.string(), record), progress: v.null() })
  return {
    version: 1,
    parseSave: (raw) => parse(schema, raw),
    isUnderWay: () => false,
    profile: {
      extract: ({ settings }) => settings,
      insert: (_, profile) => ({ settings: profile as OwnRecords<Value>, progress: null }),
    },
  }
}
