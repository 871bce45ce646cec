import * as v from 'valibot'
import { errorMessage } from '#machines/core/errors.ts'
import type { Ledger, SaveFormat } from '#machines/core/game.ts'
import {
  checkVersion,
  gameOf,
  NewerVersionError,
  parseStoredResult,
  parseStoredSave,
  type StoredResult,
  type StoredSave,
} from '#machines/core/records.ts'
import { parse } from '#machines/core/schema.ts'
import { decodeText } from '#machines/core/text.ts'
import { parsePreferences, type Preferences } from './preferences.ts'

const KIND = 'crosshatch-backup'
const VERSION = 1

/** 100,000 games export to about 21 MB, or 100 MB once re-indented and saved as UTF-16. */
export const BACKUP_LIMIT_BYTES = 250_000_000

interface Reader {
  format: SaveFormat
  ledger: Ledger
}

/** How each game's records are read, by its id. */
export type Readers = ReadonlyMap<string, Reader>

export function readerOf(readers: Readers, game: string | undefined): Reader {
  if (game === undefined) throw new Error('It names no game.')
  const reader = readers.get(game)
  if (!reader) throw new NewerVersionError(`It is for a game that this version lacks ("${game}").`)
  return reader
}

export interface Backup {
  preferences: Preferences | null
  saves: { slot: string; save: StoredSave }[]
  results: StoredResult[]
}

/** A backup's lists as they stand in the file. */
export interface Contents {
  preferences: unknown
  saves: unknown[]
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
    throw new RangeError(
      `The file is too large: ${megabytes(bytes)} MB, where the limit is ${megabytes(BACKUP_LIMIT_BYTES)} MB.`,
    )
  }
}

const fileSchema = v.object({
  preferences: v.nullish(v.unknown()),
  saves: v.array(v.unknown()),
  results: v.array(v.unknown()),
})
const slotSchema = v.object({ slot: v.pipe(v.string(), v.regex(/^[\w-]+\/\w+$/)) })

/** Runs a parser, and says in its error which part of the file was at fault. */
function within<T>(part: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    const fault = error instanceof NewerVersionError ? 'cannot be read until you update' : 'is damaged'
    throw new Error(`${part} ${fault}. ${errorMessage(error).slice(0, 160).replace(/\.?$/, '.')}`, {
      cause: error,
    })
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.')
  try {
    return JSON.parse(text.trim())
  } catch (cause) {
    if (!text.includes(KIND)) return undefined
    throw new Error('The backup is cut short or damaged: it is not complete JSON.', { cause })
  }
}

const RESULTS_A_STEP = 2000

/**
 * Reads and checks a whole backup, or throws an error that names the cause. It pauses every so often to
 * yield the share that is done, so that a page can show progress.
 */
export function* parseBackup(bytes: Uint8Array, readers: Readers): Generator<number, Backup> {
  const json = parseJson(decodeText(bytes))
  if ((json as { format?: unknown } | null | undefined)?.format !== KIND)
    throw new Error('The file is not a Crosshatch backup.')
  const file = within('The backup', () => (checkVersion(json, VERSION), parse(fileSchema, json)))

  const preferences = file.preferences
    ? within('The preferences entry', () => parsePreferences(file.preferences))
    : null
  const saves = file.saves.map((raw, index) =>
    within(`Save ${index + 1}`, () => {
      const { slot } = parse(slotSchema, raw)
      return { slot, save: parseStoredSave(readerOf(readers, slot.split('/')[0]).format, raw) }
    }),
  )
  const results: StoredResult[] = []
  for (const [index, raw] of file.results.entries()) {
    results.push(
      within(`Result ${index + 1}`, () => parseStoredResult(readerOf(readers, gameOf(raw)).ledger, raw)),
    )
    if (results.length % RESULTS_A_STEP === 0) yield index / file.results.length
  }
  return { preferences, saves, results }
}
