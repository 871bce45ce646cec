import { errorMessage } from '#machines/core/errors.ts'
import { decodeText } from '#machines/core/text.ts'
import { replay } from './engine/position.ts'
import { getBoard, withOwnId, type Level } from './rules/level.ts'

const KIND = 'crosshatch-levels'
const VERSION = 1
const LIMIT_BYTES = 5_000_000

/** A level of a file, under the id that the file gives it. Its solution is as written, and unchecked. */
export type Entry = { id: string } & ({ level: Level } | { fault: string; name?: string })

export function checkFileSize(bytes: number): void {
  if (bytes > LIMIT_BYTES) throw new RangeError(`The file is larger than ${LIMIT_BYTES / 1e6} MB.`)
}

const readText = (value: unknown): string | undefined =>
  (typeof value === 'string' || typeof value === 'number' ? String(value).replace(/\s+/g, ' ').trim() : '') ||
  undefined

function readRows(map: unknown): string[] {
  if (Array.isArray(map) && map.every((row) => typeof row === 'string')) return map
  if (typeof map !== 'string') throw new Error('It has no "map" or "ascii".')
  const rows = map.split(/\r\n|[\r\n]/)
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
}

function readEntry(raw: unknown, index: number): Entry {
  const fields = Object(raw) as Record<string, unknown>
  const id = readText(fields.id) ?? String(index + 1)
  try {
    const [author, note, solution] = [fields.author, fields.note, fields.solution].map(readText)
    const name = readText(fields.name) ?? `Level ${id}`
    const level = { id, name, author, note, map: readRows(fields.map ?? fields.ascii), solution }
    getBoard(level)
    return { id, level }
  } catch (error) {
    return { id, fault: errorMessage(error), name: readText(fields.name) }
  }
}

/** Reads our own level files and the Keke AI Competition's. A bad level does not spoil the others. */
export function parseLevelFile(bytes: Uint8Array): Entry[] {
  checkFileSize(bytes.length)
  const text = decodeText(bytes).trim()
  if (text === '') throw new Error('The file is empty.')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (cause) {
    throw new Error(`The file is not complete JSON: ${errorMessage(cause).replace(/\s+/g, ' ')}`, { cause })
  }
  const { format, version, levels = json } = Object(json) as Record<string, unknown>
  if (format === KIND && Number(version) > VERSION) throw new Error('The file comes from a newer Crosshatch.')
  if (!Array.isArray(levels) || levels.length === 0) throw new Error('The file has no list of "levels".')
  return levels.map(readEntry)
}

export const formatLevelFile = (levels: readonly Level[]): string =>
  `${JSON.stringify({ format: KIND, version: VERSION, levels }, null, 2)}\n`

/** A level's solution up to the move that wins, or an error that says why it does not. */
export function checkSolution(level: Level): string {
  const moves = level.solution?.toLowerCase().replaceAll(' ', '')
  if (!moves) throw new Error('It has no solution.')
  const bad = /[^udlrs]/u.exec(moves)
  if (bad) throw new Error(`Move ${bad.index + 1} of its solution, "${bad[0]}", is not u, d, l, r or s.`)
  const { position, played } = replay(getBoard(level), moves)
  if (position.outcome === 'won') return moves.slice(0, played)
  if (position.outcome === 'crowded') throw new Error(`Move ${played} makes too many things.`)
  throw new Error(`It is not won after all ${played} moves.`)
}

/** A level from outside, made fit to keep. */
export function toOwnLevel(level: Level): Level {
  try {
    return withOwnId({ ...level, solution: checkSolution(level) })
  } catch {
    return withOwnId({ ...level, solution: undefined })
  }
}

/** It ends in a fixed field, which shows whether a message has cut it short. The solution stays at home. */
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
  if (!map || !v) throw new Error('It has been cut short.')
  if (Number(v) > VERSION) throw new Error('It comes from a newer Crosshatch.')
  const entry = readEntry({ name: name || 'Shared level', author, note, map: map.split('-') }, 0)
  if ('fault' in entry) throw new Error(entry.fault)
  return toOwnLevel(entry.level)
}
