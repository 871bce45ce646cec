import * as v from 'valibot'
import { FaultError } from './errors.ts'
import type { Ledger, Result, Save, SaveFormat } from './game.ts'
import { parse } from './schema.ts'

/** What every stored record carries: its format's version, and when it was written in Unix milliseconds. */
interface Stamp {
  version: number
  at: number
}

export type StoredSave = Stamp & Save

export type StoredResult = Stamp & Result & { game: string }

/** Thrown for data that a later release wrote, which must be left as it is. */
export class NewerVersionError extends FaultError<
  { code: 'newerFormat'; version: number } | { code: 'unknownGame'; game: string }
> {}

const versioned = v.object({ version: v.number() })
const stamp = { ...versioned.entries, at: v.number() }
const saveSchema = v.object(stamp)
const resultSchema = v.object({ id: v.string(), game: v.string(), ...stamp, data: v.unknown() })

export function checkVersion(raw: unknown, known: number): void {
  const { version } = parse(versioned, raw)
  if (version > known) throw new NewerVersionError({ code: 'newerFormat', version })
}

export function parseStoredSave(format: SaveFormat, raw: unknown): StoredSave {
  checkVersion(raw, format.version)
  const { version, at } = parse(saveSchema, raw)
  return { version: format.version, at, ...format.parseSave(raw, version) }
}

export function parseStoredResult(ledger: Ledger, raw: unknown): StoredResult {
  checkVersion(raw, ledger.version)
  const result = parse(resultSchema, raw)
  return { ...result, version: ledger.version, data: ledger.parseResult(result.data, result.version) }
}

/** The game that a record says it belongs to, whatever else is wrong with it. */
export function recordedGame(raw: unknown): string | undefined {
  const game = (raw as { game?: unknown } | null | undefined)?.game
  return typeof game === 'string' ? game : undefined
}
