import type { Board } from './board.ts'
import { KILLER_BONUS, HISTORY_BONUS, REPLY_BONUS } from './limits.ts'
import { FACING_THREE } from './moves.ts'
import { squareOf, withBonus } from './promise.ts'

/** A move's history lies between minus this and plus this. */
const HISTORY_BITS = 10
const BEST_HISTORY = 1 << HISTORY_BITS

/** Remembers which moves have refuted positions in one search, as they often refute similar positions too. */
export class Refutations {
  /** By the number of stones, the last move that refuted a position. */
  private readonly killers: Int16Array
  /** By `2 * lastMove + side`, the last move that refuted that one. */
  private readonly replies: Int16Array
  /** By `4 * square + row`, how well a move has done lately. Blocks of an open three have rows of their own. */
  private readonly history: Int32Array

  constructor(private readonly board: Board) {
    this.killers = new Int16Array(board.size).fill(-1)
    this.replies = new Int16Array(2 * board.size).fill(-1)
    this.history = new Int32Array(4 * board.size)
  }

  /** Notes that a move refuted this position, where the ranked moves in a part of a list had failed. */
  note(square: number, pressure: number, depth: number, list: Int32Array, start: number, end: number): void {
    if (pressure !== FACING_THREE) this.killers[this.board.stones] = square
    this.replies[this.replyIndex()] = square
    const row = this.rowFor(pressure)
    const weight = Math.min(400, 30 + 6 * Math.max(0, depth))
    this.pull(4 * square + row, BEST_HISTORY, weight)
    for (let at = start; at < end; at++) this.pull(4 * squareOf(list[at]!) + row, -BEST_HISTORY, weight)
  }

  /** Adds to the promise of each ranked move in a part of a list. */
  addBonuses(pressure: number, list: Int32Array, start: number, end: number): void {
    const { history } = this
    const killer = this.killers[this.board.stones]!
    const reply = this.replies[this.replyIndex()]!
    const row = this.rowFor(pressure)
    for (let at = start; at < end; at++) {
      const square = squareOf(list[at]!)
      let bonus = (HISTORY_BONUS * history[4 * square + row]!) >> HISTORY_BITS
      if (square === killer) bonus += KILLER_BONUS
      if (square === reply) bonus += REPLY_BONUS
      list[at] = withBonus(list[at]!, bonus)
    }
  }

  /** Takes a move's history `weight / BEST_HISTORY` of the way to a goal. */
  private pull(index: number, goal: number, weight: number): void {
    this.history[index]! += (weight * (goal - this.history[index]!)) >> HISTORY_BITS
  }

  private replyIndex(): number {
    const { moves, stones, side } = this.board
    return 2 * moves[stones - 1]! + side
  }

  private rowFor(pressure: number): number {
    return 2 * this.board.side + Number(pressure === FACING_THREE)
  }
}
