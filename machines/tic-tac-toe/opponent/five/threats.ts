import { lowestBit } from '../bits.ts'
import { WIN } from '../table.ts'
import type { Board } from './board.ts'
import { FOUR, patternOf, REACH, THREE, TWO } from './patterns.ts'
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_OPEN_FOUR,
  MAKES_THREE,
  MAKES_TWO_THREES,
  THREATS,
} from './shapes.ts'

function directionOfFour(board: Board, side: number, square: number): number {
  let direction = 0
  while (board.pattern(square, side, direction) < FOUR) direction++
  return direction
}

/** The square on which the four that a side makes here has to be blocked. */
export const blockOf = (board: Board, side: number, square: number): number =>
  board.partnerOfFour(square, side, directionOfFour(board, side, square))

/** Whether a four here, once blocked, leaves a three in the same line, as X*X-X does. */
function leavesThree(board: Board, side: number, square: number): boolean {
  const direction = directionOfFour(board, side, square)
  const steps = (board.partnerOfFour(square, side, direction) - square) / board.geometry.steps[direction]!
  const blocked = board.stonesAlong(square, side ^ 1, direction)
  const own = board.stonesAlong(square, side, direction) & ~blocked
  return patternOf(own, blocked | (1 << (REACH + steps))) >= THREE
}

/** Whether a four here leaves something to build on: a three, or a two in line with another threat. */
export function leavesMore(board: Board, side: number, square: number): boolean {
  if (board.linesWith(square, side, THREE) > 1) return true
  for (let direction = 0; direction < 4; direction++) {
    const pattern = board.pattern(square, side, direction)
    if (pattern < TWO || pattern >= FOUR) continue
    const step = board.geometry.steps[direction]!
    const least = pattern === TWO ? MAKES_FOUR : MAKES_THREE
    for (let free = board.freeAlong(square, direction) & ~(1 << REACH); free !== 0; free &= free - 1)
      if (board.threat(square + (lowestBit(free) - REACH) * step, side) >= least) return true
  }
  return leavesThree(board, side, square)
}

/** A square where a side makes a four and an open three, and the block is no four in return; or -1. */
export function winningFork(board: Board, side: number): number {
  if (!board.has(side, MAKES_FOUR_AND_THREE)) return -1
  for (let word = 0; word < board.words; word++) {
    for (let bits = board.threatWord(side, MAKES_FOUR_AND_THREE, word); bits !== 0; bits &= bits - 1) {
      const square = 32 * word + lowestBit(bits)
      if (board.threat(blockOf(board, side, square), side ^ 1) < MAKES_FOUR) return square
    }
  }
  return -1
}

/** The score for the side to move where the threats on the board already settle the game, or else 0. */
export function settledScore(board: Board, ply: number): number {
  const { side } = board
  const other = side ^ 1
  if (board.has(side, MAKES_FIVE)) return WIN - ply - 1
  const fives = board.counts[THREATS * other + MAKES_FIVE]!
  if (fives > 0) return fives > 1 ? ply + 2 - WIN : 0
  if (board.has(side, MAKES_OPEN_FOUR)) return WIN - ply - 3
  if (winningFork(board, side) >= 0) return WIN - ply - 5
  return board.has(side, MAKES_TWO_THREES) && !board.canMakeFour(other) ? WIN - ply - 5 : 0
}

const spoilers = new Int32Array(Math.ceil((19 * 19) / 32))

/** Removes from a set the squares that do nothing to spoil the lines on which a side's stone here would threaten. */
export function keepSpoilers(
  board: Board,
  side: number,
  square: number,
  least: number,
  set: Int32Array,
): void {
  for (let word = 0; word < board.words; word++) spoilers[word] = 0
  for (let direction = 0; direction < 4; direction++) {
    const pattern = board.pattern(square, side, direction)
    if (pattern < least) continue
    // A square that shares a four's five squares would make a four too, and likewise for a three.
    const shared = pattern >= FOUR ? FOUR : THREE
    const step = board.geometry.steps[direction]!
    for (let free = board.freeAlong(square, direction); free !== 0; free &= free - 1) {
      const other = square + (lowestBit(free) - REACH) * step
      if (board.pattern(other, side, direction) >= shared) spoilers[other >> 5]! |= 1 << other
    }
  }
  for (let word = 0; word < board.words; word++) set[word]! &= spoilers[word]!
}
