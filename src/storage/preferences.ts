import {
  DEFAULT_PREFERENCES,
  parsePreferences,
  PREFERENCES_VERSION,
  type Preferences,
} from '#machines/app/preferences.ts'
import { connection, parseRecord, reportFailure, write } from './database.ts'

/** The version is part of the key, so that no release overwrites a later one's preferences. */
export const PREFERENCES_KEY = `v${PREFERENCES_VERSION}`

export async function loadPreferences(): Promise<Preferences> {
  const raw = await connection()?.get('preferences', PREFERENCES_KEY).catch(reportFailure)
  if (raw === undefined) return DEFAULT_PREFERENCES
  return parseRecord('preferences', PREFERENCES_KEY, raw, parsePreferences) ?? DEFAULT_PREFERENCES
}

export const savePreferences = (preferences: Preferences): Promise<boolean> =>
  write('preferences', (store) => store.put(preferences, PREFERENCES_KEY))
