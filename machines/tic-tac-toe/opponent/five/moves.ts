import { lowestBit } from '../bits.ts'
import type { Board } from './board.ts'
import { FOUR, OPEN_THREE, THREE } from './patterns.ts'
import { MAKES_FIVE, MAKES_OPEN_FOUR, MAKES_TWO_THREES } from './shapes.ts'
import { keepSpoilers, winningFork } from './threats.ts'

/* What the other side threatens, which decides the moves that are worth a look. */
export const CALM = 0
export const FACING_TWO_THREES = 1
export const FACING_FORK = 2
export const FACING_THREE = 3
export const PRESSURES = 4

export function pressureOn(board: Board): number {
  const other = board.side ^ 1
  if (board.has(other, MAKES_OPEN_FOUR)) return FACING_THREE
  if (winningFork(board, other) >= 0) return FACING_FORK
  return board.has(other, MAKES_TWO_THREES) ? FACING_TWO_THREES : CALM
}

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
      if (board.linesWith(32 * word + lowestBit(bits), side, THREE) > 0) candidates[word]! |= bits & -bits
  }
}

/** Lists the squares worth a look from `start` on, and returns where they end. There must be a stone. */
export function listMoves(board: Board, pressure: number, list: Int32Array, start: number): number {
  const { side, words } = board
  if (board.has(side ^ 1, MAKES_FIVE)) {
    list[start] = board.squareWith(side ^ 1, MAKES_FIVE)
    return start + 1
  }
  for (let word = 0; word < words; word++)
    candidates[word] = pressure >= FACING_FORK ? board.free[word]! : board.nearWord(word)
  if (pressure >= FACING_FORK) findAnswers(board, pressure)

  let end = start
  for (let word = 0; word < words; word++)
    for (let bits = candidates[word]!; bits !== 0; bits &= bits - 1) list[end++] = 32 * word + lowestBit(bits)
  return end
}
