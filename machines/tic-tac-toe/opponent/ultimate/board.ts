import { countBits } from '../bits.ts'

/** The eight lines of a 3 x 3 board, as bits in reading order. */
export const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
export const ALL = 0o777

export const HAS_LINE = Uint8Array.from({ length: 512 }, (_, marks) =>
  Number(LINES.some((line) => (marks & line) === line)),
)

/** The cells that would give these marks a line, free or not. */
export const COMPLETES = Uint16Array.from({ length: 512 }, (_, marks) =>
  LINES.reduce((cells, line) => (countBits(line & ~marks) === 1 ? cells | (line & ~marks) : cells), 0),
)

/** The target when the side to move may choose any open board. */
export const ANY = 9

/* A position is one row of numbers, so that a search copies it instead of taking moves back. */
/** By `9 * side + board`: that side's cells. */
export const CELLS = 0
/** By side: the boards that it has won. */
export const WON = 18
/** By side: the open boards that it could win with one move. */
export const RIPE = 20
export const CLOSED = 22
export const TARGET = 23
export const SIDE = 24
export const ROW = 25

/** Plays `9 * board + cell` in the position that starts at `at`. Returns whether that wins the game. */
export function play(rows: Int32Array, at: number, move: number): boolean {
  const side = rows[at + SIDE]!
  const board = (move / 9) | 0
  const cell = move - 9 * board
  const bit = 1 << board
  const mine = (rows[at + CELLS + 9 * side + board]! |= 1 << cell)
  const theirs = rows[at + CELLS + 9 * (side ^ 1) + board]!
  const free = HAS_LINE[mine] ? 0 : ALL & ~(mine | theirs)
  if (HAS_LINE[mine]) rows[at + WON + side]! |= bit
  if (free === 0) rows[at + CLOSED]! |= bit
  rows[at + RIPE + side] = (rows[at + RIPE + side]! & ~bit) | (COMPLETES[mine]! & free ? bit : 0)
  if ((COMPLETES[theirs]! & free) === 0) rows[at + RIPE + (side ^ 1)]! &= ~bit
  rows[at + TARGET] = (rows[at + CLOSED]! >> cell) & 1 ? ANY : cell
  rows[at + SIDE] = side ^ 1
  return HAS_LINE[rows[at + WON + side]!] === 1
}

/** The boards that the side to move may play in. */
export const openBoards = (rows: Int32Array, at: number): number =>
  rows[at + TARGET] === ANY ? ALL & ~rows[at + CLOSED]! : 1 << rows[at + TARGET]!

export const freeCells = (rows: Int32Array, at: number, board: number): number =>
  ALL & ~(rows[at + CELLS + board]! | rows[at + CELLS + 9 + board]!)

/** The boards in which one move would win this side the whole game. */
export const decisiveBoards = (rows: Int32Array, at: number, side: number): number =>
  rows[at + RIPE + side]! & COMPLETES[rows[at + WON + side]!]!

/** `rows` positions' worth of room, the first holding the position after these moves. */
export function rowsAfter(moves: readonly number[], count = 1): Int32Array {
  const rows = new Int32Array(count * ROW)
  rows[TARGET] = ANY
  for (const move of moves) play(rows, 0, move)
  return rows
}
