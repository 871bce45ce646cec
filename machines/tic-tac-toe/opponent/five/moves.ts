import { lowestBit } from '../bits.ts'
import type { Board } from './board.ts'
import { SPACINGS } from './geometry.ts'
import { FOUR, OPEN_THREE, PATTERNS, THREE } from './patterns.ts'
import { BEST_PATTERN, MAKES_FIVE, MAKES_OPEN_FOUR, MAKES_TWO_THREES } from './shapes.ts'
import { keepSpoilers, winningFork } from './threats.ts'

/* What the other side threatens, which decides the moves that are worth a look. */
export const CALM = 0
export const FACING_TWO_THREES = 1
export const FACING_FORK = 2
export const FACING_THREE = 3
const PRESSURES = 4

export function pressureOn(board: Board): number {
  const other = board.side ^ 1
  if (board.has(other, MAKES_OPEN_FOUR)) return FACING_THREE
  if (winningFork(board, other) >= 0) return FACING_FORK
  return board.has(other, MAKES_TWO_THREES) ? FACING_TWO_THREES : CALM
}

/* A move's setting: both sides' best patterns there under this pressure, and how it lies to each side's last move. */
const OWN_SPACINGS = PRESSURES * PATTERNS * PATTERNS
const THEIR_SPACINGS = OWN_SPACINGS + SPACINGS * PATTERNS
export const SETTINGS = THEIR_SPACINGS + SPACINGS * PATTERNS
export const clashSetting = (pressure: number, own: number, theirs: number): number =>
  (pressure * PATTERNS + own) * PATTERNS + theirs
export const ownSetting = (spacing: number, own: number): number => OWN_SPACINGS + spacing * PATTERNS + own
export const theirSetting = (spacing: number, theirs: number): number =>
  THEIR_SPACINGS + spacing * PATTERNS + theirs

/* A listed move is its square packed under its promise, so that moves compare as numbers. */
const SQUARE_BITS = 9
export const squareOf = (move: number): number => move & ((1 << SQUARE_BITS) - 1)
export const promiseOf = (move: number): number => move >> SQUARE_BITS

/** The promise added to a move that has just refuted a similar position. */
const KILLER_BONUS = 100

const candidates = new Int32Array(Math.ceil((19 * 19) / 32))

/** Leaves in `candidates` the squares that can meet the pressure. Every move that is left out loses by force. */
function findAnswers(board: Board, pressure: number): void {
  const { side, words } = board
  const other = side ^ 1
  if (pressure === FACING_THREE) {
    for (let word = 0; word < words; word++)
      for (let bits = board.threatWord(other, MAKES_OPEN_FOUR, word); bits !== 0; bits &= bits - 1)
        keepSpoilers(board, other, 32 * word + lowestBit(bits), FOUR, candidates)
    for (let word = 0; word < words; word++) candidates[word]! |= board.fourWord(side, word)
    return
  }
  keepSpoilers(board, other, winningFork(board, other), OPEN_THREE, candidates)
  // A three of one's own may turn the block of the fork into a four.
  for (let word = 0; word < words; word++) {
    for (let bits = board.nearWord(word); bits !== 0; bits &= bits - 1)
      if (BEST_PATTERN[board.shape(32 * word + lowestBit(bits), side)]! >= THREE)
        candidates[word]! |= bits & -bits
  }
}

/** Lists the moves worth a look from `start` on, unsorted, and returns where they end. There must be a stone. */
export function listMoves(
  board: Board,
  pressure: number,
  killer: number,
  list: Int32Array,
  start: number,
): number {
  const { side, words, size, stones, moves } = board
  const { attack, defence, settings } = board.model
  const { spacings } = board.geometry
  if (board.has(side ^ 1, MAKES_FIVE)) {
    list[start] = board.squareWith(side ^ 1, MAKES_FIVE)
    return start + 1
  }
  for (let word = 0; word < words; word++)
    candidates[word] = pressure >= FACING_FORK ? board.free[word]! : board.nearWord(word)
  if (pressure >= FACING_FORK) findAnswers(board, pressure)

  const theirLast = size * moves[stones - 1]!
  const ownLast = size * moves[Math.max(0, stones - 2)]!
  let end = start
  for (let word = 0; word < words; word++) {
    for (let bits = candidates[word]!; bits !== 0; bits &= bits - 1) {
      const square = 32 * word + lowestBit(bits)
      const own = board.shape(square, side)
      const theirs = board.shape(square, side ^ 1)
      const promise =
        (square === killer ? KILLER_BONUS : 0) +
        attack[own]! +
        defence[theirs]! +
        settings[clashSetting(pressure, BEST_PATTERN[own]!, BEST_PATTERN[theirs]!)]! +
        settings[ownSetting(spacings[ownLast + square]!, BEST_PATTERN[own]!)]! +
        settings[theirSetting(spacings[theirLast + square]!, BEST_PATTERN[theirs]!)]!
      list[end++] = (promise << SQUARE_BITS) | square
    }
  }
  return end
}
