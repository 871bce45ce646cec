import { replay } from './engine/position.ts'
import { findJsonMistake } from './json.ts'
import { RuleboundError } from './rules/errors.ts'
import { getBoard, withOwnId, type Level } from './rules/level.ts'

const KIND = 'crosshatch-levels'
const VERSION = 1
const LIMIT_BYTES = 25_000_000

/** A level of a file, under the id that the file gives it. Its solution is as written, and unchecked. */
export type Entry = { id: string } & ({ level: Level } | { error: RuleboundError; name?: string })

export function checkFileSize(bytes: number): void {
  if (bytes > LIMIT_BYTES) throw new RuleboundError({ code: 'fileTooLarge', megabytes: LIMIT_BYTES / 1e6 })
}

/** The fields of a JSON object. Any other value has none. */
const readFields = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {}

/** Reads a string or a number as one line of text. */
const readText = (value: unknown): string | undefined =>
  (typeof value === 'string' || typeof value === 'number' ? String(value).replace(/\s+/g, ' ').trim() : '') ||
  undefined

function readRows(map: unknown): string[] {
  if (Array.isArray(map) && map.every((row) => typeof row === 'string')) return map
  if (typeof map !== 'string') throw new RuleboundError({ code: 'noMap' })
  const rows = map.split(/\r\n|[\r\n]/)
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
}

function readEntry(raw: unknown, index: number): Entry {
  const fields = readFields(raw)
  const id = readText(fields.id) ?? String(index + 1)
  try {
    const [author, note, solution, set] = [fields.author, fields.note, fields.solution, fields.set].map(
      readText,
    )
    const name = readText(fields.name) ?? `Level ${id}`
    const level = { id, name, author, note, map: readRows(fields.map ?? fields.ascii), solution, set }
    getBoard(level)
    return { id, level }
  } catch (error) {
    if (!(error instanceof RuleboundError)) throw error
    return { id, error, name: readText(fields.name) }
  }
}

function readJson(text: string): unknown {
  const json = text.trim()
  if (json === '') throw new RuleboundError({ code: 'emptyFile' })
  try {
    return JSON.parse(json)
  } catch (cause) {
    const index = findJsonMistake(json)
    if (index === json.length) throw new RuleboundError({ code: 'fileCutShort' }, { cause })
    const lines = text.slice(0, text.length - text.trimStart().length + index).split(/\r\n|[\r\n]/)
    const place = (lines.at(-1)?.length ?? 0) + 1
    throw new RuleboundError({ code: 'notJson', line: lines.length, place }, { cause })
  }
}

/** Reads our own level files and the Keke AI Competition's. A bad level does not spoil the others. */
export function parseLevelFile(text: string): Entry[] {
  const json = readJson(text)
  const { format, version, levels = json } = readFields(json)
  if (format === KIND && Number(version) > VERSION) throw new RuleboundError({ code: 'newerFile' })
  if (!Array.isArray(levels) || levels.length === 0) throw new RuleboundError({ code: 'noLevels' })
  return levels.map(readEntry)
}

/** Writes a file with one level to a line. */
export const formatLevelFile = (levels: readonly Level[]): string =>
  `{"format": "${KIND}", "version": ${VERSION}, "levels": [\n${levels.map((level) => JSON.stringify(level)).join(',\n')}\n]}\n`

/** Writes levels as one file, or as several if one would be too large to read back. */
export function formatLevelFiles(levels: readonly Level[]): string[] {
  const text = formatLevelFile(levels)
  if (levels.length === 1 || new TextEncoder().encode(text).length <= LIMIT_BYTES) return [text]
  const half = Math.ceil(levels.length / 2)
  return [levels.slice(0, half), levels.slice(half)].flatMap(formatLevelFiles)
}

/** Returns a level's solution up to the move that wins, or throws a `RuleboundError` if it does not win. */
export function checkSolution(level: Level): string {
  const moves = level.solution?.toLowerCase().replaceAll(' ', '')
  if (!moves) throw new RuleboundError({ code: 'noSolution' })
  const bad = /[^udlrs]/u.exec(moves)
  if (bad) throw new RuleboundError({ code: 'unknownMove', number: bad.index + 1, move: bad[0] })
  const { position, played } = replay(getBoard(level), moves)
  if (position.outcome === 'won') return moves.slice(0, played)
  if (position.outcome === 'crowded') throw new RuleboundError({ code: 'crowdedByMove', number: played })
  throw new RuleboundError({ code: 'notWon', moves: played })
}

/** Makes a draft, or a level from a file or a link, one of the player's own. A solution that does not win is left out. */
export function toOwnLevel(level: Level): Level {
  try {
    return withOwnId({ ...level, solution: level.solution && checkSolution(level) })
  } catch {
    return withOwnId({ ...level, solution: undefined })
  }
}

/** A link leaves out the solution. Its last field is `v`, so a link without one is known to have been cut short. */
export const formatLink = ({ name, map, author, note }: Level): string =>
  new URLSearchParams({
    name,
    ...(author && { author }),
    ...(note && { note }),
    map: map.join('-'),
    v: String(VERSION),
  }).toString()

export function parseLink(query: string): Level {
  const { name, author, note, map, v } = Object.fromEntries(new URLSearchParams(query))
  if (!map || !v) throw new RuleboundError({ code: 'linkCutShort' })
  if (Number(v) > VERSION) throw new RuleboundError({ code: 'newerLink' })
  const entry = readEntry({ name: name || 'Shared level', author, note, map: map.split('-') }, 0)
  if ('error' in entry) throw entry.error
  return toOwnLevel(entry.level)
}
