import { parseSomePreferences, PREFERENCES_VERSION, type Preferences } from '#machines/app/preferences.ts'
import { toFields, toProfile, type StoredField, type StoredFields } from '#machines/core/profile.ts'
import { parseField } from '#machines/core/records.ts'
import { readFields, watchFields, withOwner } from './fields.ts'
import { store } from './writes.ts'

const OWNER = 'app'

function parsePreference(name: string, raw: unknown): StoredField {
  const field = parseField(raw, PREFERENCES_VERSION)
  parseSomePreferences({ [name]: field.value })
  return field
}

/** The preferences that the person has chosen. */
export async function loadPreferences(): Promise<Partial<Preferences>> {
  return parseSomePreferences(toProfile(await readFields(OWNER, parsePreference)))
}

export const preferenceFields = (preferences: Partial<Preferences>): StoredFields =>
  withOwner(OWNER, toFields(preferences, { version: PREFERENCES_VERSION, at: Date.now() }))

export const savePreferences = (changes: Partial<Preferences>): Promise<void> =>
  store({ fields: preferenceFields(changes) })

export const watchPreferences = (listener: (changes: Partial<Preferences>) => void): (() => void) =>
  watchFields(OWNER, (fields) => listener(parseSomePreferences(toProfile(fields))))
