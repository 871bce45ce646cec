import * as v from 'valibot'
import { FaultError } from './errors.ts'
import type { Statistics, Result, Save, SaveFormat } from './game.ts'
import type { StoredField } from './profile.ts'
import { parse } from './schema.ts'

/** What every stored record carries: its format's version, and when it was written in Unix milliseconds. */
interface Stamp {
  version: number
  at: number
}

export type StoredSave = Stamp & Save

export type StoredResult<Data = unknown> = Stamp & Result<Data> & { game: string }

/** Thrown for data that a later release wrote, which must be left as it is. */
export class NewerVersionError extends FaultError<
  { code: 'newerFormat'; version: number } | { code: 'unknownGame'; game: string }
> {}

const versioned = v.object({ version: v.number() })
const stamp = { ...versioned.entries, at: v.number() }
const saveSchema = v.object(stamp)
const fieldSchema = v.object({ ...stamp, value: v.unknown() })
const resultSchema = v.object({ id: v.string(), game: v.string(), ...stamp, data: v.unknown() })

export function checkVersion(raw: unknown, known: number): void {
  const { version } = parse(versioned, raw)
  if (version > known) throw new NewerVersionError({ code: 'newerFormat', version })
}

export function parseStoredSave(format: SaveFormat, raw: unknown): StoredSave {
  checkVersion(raw, format.version)
  const stored = parse(saveSchema, raw)
  return { ...stored, version: format.version, ...format.parseSave(raw, stored.version) }
}

export function parseField(raw: unknown, knownVersion: number): StoredField {
  checkVersion(raw, knownVersion)
  return parse(fieldSchema, raw)
}

/** A field's value is checked by putting it into a fresh save. */
export function parseStoredField(format: SaveFormat, name: string, raw: unknown): StoredField {
  const field = parseField(raw, format.version)
  if (field.value !== null && format.profile)
    format.parseSave(format.profile.insert(undefined, { [name]: field.value }), format.version)
  return field
}

export function parseStoredResult<Data>(statistics: Statistics<Data>, raw: unknown): StoredResult<Data> {
  checkVersion(raw, statistics.version)
  const result = parse(resultSchema, raw)
  const data = statistics.parseResult(result.data, result.version, result.id)
  return { ...result, version: statistics.version, data }
}

/** The game that a record says it belongs to, whatever else is wrong with it. */
export function recordedGame(raw: unknown): string | undefined {
  const game = (raw as { game?: unknown } | null | undefined)?.game
  return typeof game === 'string' ? game : undefined
}
