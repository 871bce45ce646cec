import { lowestBit } from '../bits.ts'
import type { Board } from './board.ts'
import { REACH } from './patterns.ts'
import { MAKES_FIVE, MAKES_FOUR } from './shapes.ts'
import { blockOf, leavesMore, settledScore } from './threats.ts'

const MOST_FOURS = 12
/** A crowded board has very many orders of fours, and one search tries no more than this many moves. */
const MOST_TRIES = 80

/** Looks for a win by fours alone, each of which leaves one reply. */
export class FourSearch {
  /** The first move of the last win that was found. */
  firstMove = -1
  private tries = 0

  /** `visit` is called for each four that is tried. */
  constructor(
    private readonly board: Board,
    private readonly visit: () => void = () => undefined,
  ) {}

  /** The score of a win for the side to move, or 0. The position must not be settled, nor a four be waiting. */
  run(ply: number): number {
    this.tries = 0
    return this.board.canMakeFour(this.board.side) ? this.extend(ply, MOST_FOURS, -1) : 0
  }

  private extend(ply: number, left: number, last: number): number {
    const { board } = this
    const { side, size } = board
    for (let word = 0; word < board.words; word++) {
      for (let bits = board.fourWord(side, word); bits !== 0; bits &= bits - 1) {
        const square = 32 * word + lowestBit(bits)
        // A four must build on the one before, and leave something to build on.
        if (last >= 0 && board.geometry.spacings[size * last + square]! >= REACH) continue
        if (!leavesMore(board, side, square)) continue
        const score = this.tryFour(square, ply, left)
        if (score === 0) continue
        this.firstMove = square
        return score
      }
    }
    return 0
  }

  private tryFour(square: number, ply: number, left: number): number {
    const { board } = this
    const { side } = board
    if (left === 0 || this.tries >= MOST_TRIES) return 0
    this.tries++
    this.visit()
    const block = blockOf(board, side, square)
    board.place(square)
    board.place(block)
    let score = settledScore(board, ply + 2)
    if (score === 0 && board.has(side ^ 1, MAKES_FIVE)) {
      // The block made a four, so the attack goes on only if blocking that makes a four too.
      const forced = board.squareWith(side ^ 1, MAKES_FIVE)
      if (board.threat(forced, side) >= MAKES_FOUR) score = this.tryFour(forced, ply + 2, left - 1)
    } else if (score === 0) score = this.extend(ply + 2, left - 1, square)
    board.takeBack()
    board.takeBack()
    return Math.max(0, score)
  }
}
