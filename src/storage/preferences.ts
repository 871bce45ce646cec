import {
  DEFAULT_PREFERENCES,
  parsePreferences,
  PREFERENCES_VERSION,
  type Preferences,
} from '#machines/app/preferences.ts'
import type { Database } from './database.ts'

/** The version is part of the key, so that no release overwrites a later one's preferences. */
export const PREFERENCES_KEY = `v${PREFERENCES_VERSION}`

export async function loadPreferences(database: Database): Promise<Preferences> {
  const raw = await database.connection
    ?.get('preferences', PREFERENCES_KEY)
    .catch((error: unknown) => database.fail(error))
  if (raw === undefined) return DEFAULT_PREFERENCES
  return database.read('preferences', PREFERENCES_KEY, raw, parsePreferences) ?? DEFAULT_PREFERENCES
}

export const savePreferences = (database: Database, preferences: Preferences): Promise<boolean> =>
  database.write('preferences', (store) => store.put(preferences, PREFERENCES_KEY))
