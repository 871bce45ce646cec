import * as v from 'valibot'
import type { SaveFormat } from './game.ts'
import { toFields, type StoredFields } from './profile.ts'
import { parseStoredSave, type StoredSave } from './records.ts'

// What changed for every game between formats 1 and 2. A game converts its own shapes in `parseSave` and `parseResult`.

const unmarkedSchema = v.object({ version: v.literal(1), profileApart: v.optional(v.undefined()) })

/** Whether a stored save holds the person's profile too, as one of format 1 does unless it is marked `profileApart`. */
export const holdsProfile = (raw: unknown): boolean => v.is(unmarkedSchema, raw)

/** Reads a stored save of any version as the tab's round, and the fields of any profile that it holds. */
export function splitSave(format: SaveFormat, raw: unknown): { save: StoredSave; fields: StoredFields } {
  const stored = parseStoredSave(format, raw)
  const { profile } = format
  if (!profile) return { save: stored, fields: new Map() }
  return {
    save: { ...stored, ...profile.insert(stored, {}) },
    fields: toFields(holdsProfile(raw) ? profile.extract(stored) : {}, stored),
  }
}
