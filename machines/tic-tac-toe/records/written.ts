import { quote } from '../notation.ts'
import type { Mark, Names } from '../players.ts'
import { LARGEST, sizeToBoard } from '../rules/boards.ts'
import { RecordError } from './errors.ts'

/** A square, counted from 0 at the top left. */
export interface Point {
  column: number
  row: number
}

export interface WrittenMove {
  /** The move as the record has it. Unless there is a `point`, it should be the name of a square. */
  text: string
  point?: Point
  /** Who made the move, if the record says. */
  mark?: Mark
  isPass?: boolean
}

/** What a reader finds in a record, before the rules have checked it. */
export interface WrittenGame {
  moves: WrittenMove[]
  board?: string
  first?: Mark
  names?: Names
  resigned?: Mark
}

/** Each reader returns undefined for text that is not in its form, and throws a `RecordError` for a faulty record that is. */
export type Reader = (text: string) => WrittenGame | undefined

export const GOMOKU_LINE = 5

/** The board for Gomoku at a size that a record gives. */
export function gomokuBoard(width: number, height = width): string {
  if (![width, height].every((side) => side >= GOMOKU_LINE && side <= LARGEST)) {
    const text = quote(`${width} x ${height}`)
    throw new RecordError({ code: 'boardSize', text, smallest: GOMOKU_LINE, largest: LARGEST })
  }
  return width === 15 && height === 15 ? 'gomoku' : sizeToBoard([width, height, GOMOKU_LINE])
}

/** The lines that have something in them. */
export const splitLines = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)

/** Turns full-width characters and Arabic digits and commas into plain ones, and drops invisible characters. */
export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('،', ',')
    .trim()
