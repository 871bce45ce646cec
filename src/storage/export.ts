import {
  findStatistics,
  findReader,
  formatBackup,
  readMatch,
  readSave,
  type Readers,
} from '#machines/app/backup.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import { errorMessage } from '#machines/core/errors.ts'
import {
  NewerVersionError,
  parseStoredField,
  parseStoredResult,
  recordedGame,
} from '#machines/core/records.ts'
import { connection } from './database.ts'
import { readRawFields } from './fields.ts'
import { loadPreferences } from './preferences.ts'
import { locateField } from './schema.ts'
import { unstored } from './writes.ts'

/** A record that cannot be read may still hold the token of a live seat, which must never leave this browser. */
const withoutTokens = (record: unknown): unknown =>
  JSON.parse(JSON.stringify(record, (key, value: unknown) => (key === 'token' ? '' : value)))

/** The preferences, profiles, saves, matches and results as one file, with those that only this tab's memory holds. */
export async function exportBackup(readers: Readers): Promise<Blob> {
  const tx = connection()?.transaction(['saves', 'results', 'setAside'])
  const [slots = [], storedSaves = [], storedResults = [], setAside = []] = await Promise.all([
    tx?.objectStore('saves').getAllKeys(),
    tx?.objectStore('saves').getAll(),
    tx?.objectStore('results').getAll(),
    tx?.objectStore('setAside').getAll(),
    tx?.done,
  ])

  /**
   * A record to export, as `read` writes it. A newer version's record goes as it is. A damaged one goes with those
   * set aside, so that it cannot spoil the import of the rest.
   */
  function check(store: string, raw: unknown, read: () => object | undefined): object[] {
    try {
      const record = read()
      return record ? [record] : []
    } catch (error) {
      if (error instanceof NewerVersionError) return [Object(withoutTokens(raw)) as object]
      setAside.push({ store, reason: errorMessage(error), value: raw })
      return []
    }
  }

  const profile: object[] = []
  for (const [game, { format }] of readers) {
    for (const [name, raw] of await readRawFields(game)) {
      const records = check(locateField(`${game}/${name}`).store, raw, () =>
        parseStoredField(format, name, raw),
      )
      profile.push(...records.map((record) => ({ game, field: name, ...record })))
    }
  }

  const storedMatches = [...(await readRawFields('matches')).values()]
  const matches = [...readers]
    .filter(([, { rules }]) => rules)
    .flatMap(([game, reader]) =>
      storedMatches
        .flatMap((raw) => check('matches', raw, () => readMatch(reader, raw)))
        .map((match) => ({ game, ...match })),
    )

  /** A save that has not given up its profile yet goes as it is, and the import takes the profile from it. */
  function writeSave(slot: string, raw: unknown): object {
    const { save, fields } = readSave(findReader(readers, slot.split('/')[0]), raw)
    return fields.size > 0 ? { ...(raw as object), ...(!save.progress && { progress: null }) } : save
  }

  const allSaves = new Map([
    ...slots.map((slot, index) => [slot, storedSaves[index]] as const),
    ...unstored.saves,
  ])
  const saves = [...allSaves].flatMap(([slot, raw]) =>
    check('saves', raw, () => writeSave(slot, raw)).map((save) => ({ slot, ...save })),
  )
  const results = [...storedResults, ...unstored.results.values()].flatMap((raw) =>
    check('results', raw, () => parseStoredResult(findStatistics(readers, recordedGame(raw)), raw)),
  )
  const chosen = await loadPreferences()
  const preferences = Object.keys(chosen).length > 0 ? { ...DEFAULT_PREFERENCES, ...chosen } : null

  const contents = { preferences, saves, profile, matches, results, setAside: setAside.map(withoutTokens) }
  return new Blob(formatBackup(contents, new Date().toISOString()), { type: 'application/json' })
}
