import * as v from 'valibot'
import type { Save, SaveFormat } from './game.ts'
import { toFields, type Profile, type ProfileFormat, type StoredFields } from './profile.ts'
import { parseStoredSave, type StoredSave } from './records.ts'

// What changed for every game between formats 1 and 2. A game converts its own shapes in `parseSave` and `parseResult`.

const formatOneSchema = v.object({ version: v.literal(1), profileApart: v.optional(v.unknown()) })

/** A save of format 1 holds the person's whole profile, unless it is marked `profileApart`. */
function findHeldProfile(profile: ProfileFormat<Save>, raw: unknown, save: Save): Profile {
  if (!v.is(formatOneSchema, raw)) return {}
  const fields = Object.entries(profile.extract(save))
  return Object.fromEntries(
    fields.filter(([name]) => !raw.profileApart || profile.addedFields?.includes(name)),
  )
}

/** Reads a stored save of any version as the tab's round, and the fields of any profile that it holds. */
export function splitSave(format: SaveFormat, raw: unknown): { save: StoredSave; fields: StoredFields } {
  const stored = parseStoredSave(format, raw)
  const { profile } = format
  if (!profile) return { save: stored, fields: new Map() }
  return {
    save: { ...stored, ...profile.insert(stored, {}) },
    fields: toFields(findHeldProfile(profile, raw, stored), stored),
  }
}
