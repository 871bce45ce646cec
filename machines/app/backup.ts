import * as v from 'valibot'
import type { BackupRules } from '#machines/core/backups.ts'
import type { Statistics, SaveFormat } from '#machines/core/game.ts'
import { splitSave } from '#machines/core/migrations.ts'
import type { StoredField, StoredFields } from '#machines/core/profile.ts'
import {
  checkVersion,
  recordedGame,
  NewerVersionError,
  parseField,
  parseStoredField,
  parseStoredResult,
  type StoredResult,
  type StoredSave,
} from '#machines/core/records.ts'
import { parse } from '#machines/core/schema.ts'
import { BackupError, type BackupPart } from './backup-error.ts'
import { parsePreferences, type Preferences } from './preferences.ts'

const KIND = 'crosshatch-backup'
const VERSION = 1

/** 100,000 games export to about 21 MB, or 100 MB once re-indented and saved as UTF-16. */
export const BACKUP_LIMIT_BYTES = 250_000_000

export interface Reader {
  format: SaveFormat
  /** The daily puzzle and Learn each have a profile and no results. */
  statistics?: Statistics
  rules?: BackupRules
}

/** How each game's records are read, by its id. */
export type Readers = ReadonlyMap<string, Reader>

export function findReader(readers: Readers, game: string | undefined): Reader {
  if (game === undefined) throw new BackupError({ code: 'noGame' })
  const reader = readers.get(game)
  if (!reader) throw new NewerVersionError({ code: 'unknownGame', game })
  return reader
}

export function findStatistics(readers: Readers, game: string | undefined): Statistics {
  const { statistics } = findReader(readers, game)
  if (!statistics) throw new BackupError({ code: 'noGame' })
  return statistics
}

/** Reads a save as a backup carries it, which is without any round that holds a secret. */
export function readSave({ format, rules }: Reader, raw: unknown): ReturnType<typeof splitSave> {
  const { save, fields } = splitSave(format, raw)
  return { save: rules?.holdsSecret(save) ? { ...save, progress: null } : save, fields }
}

/** Reads a stored match in the present format. It is undefined for one that backups do not carry. */
export function readMatch({ format, rules }: Reader, raw: unknown): StoredField | undefined {
  const field = parseField(raw, format.version)
  const value = rules?.parseMatch(field.value, field.version)
  return value === undefined ? undefined : { version: format.version, at: field.at, value }
}

export interface Backup {
  preferences: Preferences | null
  /** `fields` is the profile that a save of format 1 held, by name. */
  saves: { slot: string; save: StoredSave; fields: StoredFields }[]
  /** By the game's id, a slash and the field's name. */
  fields: StoredFields
  matches: { game: string; field: StoredField }[]
  results: StoredResult[]
}

/** A backup's lists as they stand in the file. */
export interface Contents {
  preferences: unknown
  saves: unknown[]
  profile: unknown[]
  matches: unknown[]
  results: unknown[]
  /** Unreadable records, kept for a person to look at. They are never imported. */
  setAside: unknown[]
}

/** The file in pieces, with one record on a line. */
export function formatBackup({ preferences, ...lists }: Contents, exportedAt: string): string[] {
  const head = Object.entries({ format: KIND, version: VERSION, exportedAt, preferences })
  return [
    `{\n${head.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}`,
    ...Object.entries(lists).flatMap(([key, records]) => [
      `,\n  "${key}": [`,
      records.map((record) => `\n    ${JSON.stringify(record)}`).join(','),
      '\n  ]',
    ]),
    '\n}\n',
  ]
}

export function checkBackupSize(bytes: number): void {
  const megabytes = (size: number): number => Math.ceil(size / 1e6)
  if (bytes > BACKUP_LIMIT_BYTES) {
    throw new BackupError({
      code: 'tooLarge',
      megabytes: megabytes(bytes),
      limit: megabytes(BACKUP_LIMIT_BYTES),
    })
  }
}

const fileSchema = v.object({
  preferences: v.nullish(v.unknown()),
  saves: v.array(v.unknown()),
  profile: v.optional(v.array(v.unknown()), []),
  matches: v.optional(v.array(v.unknown()), []),
  results: v.array(v.unknown()),
})
const fieldSchema = v.object({ game: v.string(), field: v.string() })
const matchSchema = v.object({ game: v.string() })
const slotSchema = v.object({ slot: v.pipe(v.string(), v.regex(/^[\w-]+\/\w+$/)) })

/** Runs a parser, and says in its error which part of the file was at fault. */
function within<T>(part: BackupPart, read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new BackupError(
      { code: cause instanceof NewerVersionError ? 'tooNew' : 'damaged', part },
      { cause },
    )
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new BackupError({ code: 'empty' })
  try {
    return JSON.parse(text.trim())
  } catch (cause) {
    if (!text.includes(KIND)) return undefined
    throw new BackupError({ code: 'cutShort' }, { cause })
  }
}

const RESULTS_A_STEP = 2000

/**
 * Reads and checks a whole backup, or throws an error that names the cause. It pauses every so often to
 * yield the share that is done, so that a page can show progress.
 */
export function* parseBackup(text: string, readers: Readers): Generator<number, Backup> {
  const json = parseJson(text)
  if ((json as { format?: unknown } | null | undefined)?.format !== KIND)
    throw new BackupError({ code: 'notABackup' })
  const file = within({ kind: 'file' }, () => (checkVersion(json, VERSION), parse(fileSchema, json)))

  const preferences = file.preferences
    ? within({ kind: 'preferences' }, () => parsePreferences(file.preferences))
    : null
  const saves = file.saves.map((raw, index) =>
    within({ kind: 'save', number: index + 1 }, () => {
      const { slot } = parse(slotSchema, raw)
      return { slot, ...readSave(findReader(readers, slot.split('/')[0]), raw) }
    }),
  )
  const fields = new Map(
    file.profile.map((raw, index) =>
      within({ kind: 'field', number: index + 1 }, () => {
        const { game, field } = parse(fieldSchema, raw)
        return [`${game}/${field}`, parseStoredField(findReader(readers, game).format, field, raw)] as const
      }),
    ),
  )
  const matches = file.matches.flatMap((raw, index) =>
    within({ kind: 'match', number: index + 1 }, () => {
      const { game } = parse(matchSchema, raw)
      const field = readMatch(findReader(readers, game), raw)
      return field ? [{ game, field }] : []
    }),
  )
  const results: StoredResult[] = []
  for (const [index, raw] of file.results.entries()) {
    results.push(
      within({ kind: 'result', number: index + 1 }, () =>
        parseStoredResult(findStatistics(readers, recordedGame(raw)), raw),
      ),
    )
    if (results.length % RESULTS_A_STEP === 0) yield index / file.results.length
  }
  return { preferences, saves, fields, matches, results }
}
