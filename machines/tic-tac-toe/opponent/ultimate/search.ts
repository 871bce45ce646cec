import { boardOf, cellOf, squareAt } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { countBits, lowestBit, takeBest } from '../bits.ts'
import { Search, type Effort, type Finding } from '../search.ts'
import { hashKeys, WIN } from '../table.ts'
import {
  ALL,
  CELLS,
  CLOSED,
  COMPLETES,
  decisiveBoards,
  freeCells,
  HAS_LINE,
  openBoards,
  play,
  RIPE,
  ROW,
  rowsAfter,
  SIDE,
  TARGET,
  WON,
} from './board.ts'
import { createEvaluate, type Evaluate } from './evaluation.ts'
import { ULTIMATE_WEIGHTS } from './weights.ts'

const MOST_PLIES = 83
const MOVE_BITS = 7
const MOVE_MASK = (1 << MOVE_BITS) - 1
/** A position this far above beta for each move left to search is not searched. */
const SAFE_MARGIN = 55
const MOVE_KEYS = hashKeys(4 * 81, 2)
const TARGET_KEYS = hashKeys(20, 3)

/** The search numbers its moves by small board, and not in reading order. */
const toMove = (square: number): number => 9 * boardOf(square) + cellOf(square)

let tuned: Evaluate | undefined

/** Principal-variation search on bitboards. A line that reaches the end of the game is scored exactly. */
class UltimateSearch extends Search {
  /** The position at each ply. */
  private readonly rows: Int32Array
  /** Two hashes a ply, of the moves since the root. */
  private readonly hashes = new Int32Array(2 * MOST_PLIES)
  private readonly lists = new Int32Array(81 * MOST_PLIES)
  /** By `81 * side + move`: how often the move has refuted others. */
  private readonly history = new Int32Array(2 * 81)

  constructor(
    moves: readonly number[],
    effort: Effort,
    private readonly evaluate: Evaluate,
  ) {
    super({ ...effort, excluded: effort.excluded?.map(toMove) })
    this.rows = rowsAfter(moves.map(toMove), MOST_PLIES)
  }

  run(): Finding {
    let movesLeft = 0
    for (let board = 0; board < 9; board++) {
      if (!((this.rows[CLOSED]! >> board) & 1)) movesLeft += countBits(freeCells(this.rows, 0, board))
    }
    // Further than the game can last, since late moves are searched less deeply.
    const found = this.deepen(2 * movesLeft)
    return { ...found, square: squareAt(Math.floor(found.square / 9), found.square % 9) }
  }

  protected rootMoves(): number[] {
    return [...this.lists.subarray(0, this.listMoves(0, -1))]
      .sort((a, b) => b - a)
      .map((move) => move & MOVE_MASK)
  }

  protected tryMove(move: number, depth: number, alpha: number, beta: number, rank: number): number {
    return this.scoreMove(move, depth - 1, 0, alpha, beta, rank)
  }

  /** Winning a small board ranks a move up; handing over a free move or a small board ranks it down. */
  private listMoves(ply: number, first: number): number {
    const { rows, lists, history } = this
    const at = ply * ROW
    const side = rows[at + SIDE]!
    const closed = rows[at + CLOSED]!
    const theirRipe = rows[at + RIPE + (side ^ 1)]!
    let end = 81 * ply
    for (let boards = openBoards(rows, at); boards !== 0; boards &= boards - 1) {
      const board = lowestBit(boards)
      const winning = COMPLETES[rows[at + CELLS + 9 * side + board]!]!
      for (let cells = freeCells(rows, at, board); cells !== 0; cells &= cells - 1) {
        const cell = lowestBit(cells)
        const move = 9 * board + cell
        const guess =
          900 * ((winning >> cell) & 1) - 700 * ((closed >> cell) & 1) - 500 * ((theirRipe >> cell) & 1)
        lists[end++] = ((move === first ? 1 << 20 : history[81 * side + move]! + guess) << MOVE_BITS) | move
      }
    }
    return end - 81 * ply
  }

  private scoreMove(
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    rank: number,
  ): number {
    const { rows, hashes } = this
    const at = (ply + 1) * ROW
    for (let index = at; index < at + ROW; index++) rows[index] = rows[index - ROW]!
    const key = 4 * move + rows[at + SIDE]!
    hashes[2 * ply + 2] = hashes[2 * ply]! ^ MOVE_KEYS[key]!
    hashes[2 * ply + 3] = hashes[2 * ply + 1]! ^ MOVE_KEYS[key + 2]!
    if (play(rows, at, move)) return WIN - ply - 1

    // Late moves are searched less deeply, unless that shows them to be good.
    const cut = depth < 2 || rank < 2 ? 0 : rank < 5 || depth < 4 ? 1 : 2
    if (cut > 0) {
      const score = -this.search(depth - cut, ply + 1, -alpha - 1, -alpha)
      if (score <= alpha) return score
    }
    if (rank > 0 && depth > 0 && beta > alpha + 1) {
      const score = -this.search(depth, ply + 1, -alpha - 1, -alpha)
      if (score <= alpha) return score
    }
    return -this.search(depth, ply + 1, -beta, -alpha)
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    if (this.visit()) return 0
    const { rows, table, history } = this
    const at = ply * ROW
    const side = rows[at + SIDE]!
    if (decisiveBoards(rows, at, side) & openBoards(rows, at)) return WIN - ply - 1
    const open = ALL & ~rows[at + CLOSED]!
    const canWin = HAS_LINE[rows[at + WON + side]! | open] === 1
    const canLose = HAS_LINE[rows[at + WON + (side ^ 1)]! | open] === 1
    if ((!canWin && (!canLose || alpha >= 0)) || (!canLose && beta <= 0)) return 0
    if (depth <= 0) return this.evaluate(rows, at) | 0

    const slot = this.hashes[2 * ply]! ^ TARGET_KEYS[rows[at + TARGET]!]!
    const check = this.hashes[2 * ply + 1]! ^ TARGET_KEYS[10 + rows[at + TARGET]!]! ^ this.salt
    const known = table.score(slot, check, depth, ply, alpha, beta)
    if (known === known) return known
    if (depth <= 3 && beta === alpha + 1) {
      const assured = (this.evaluate(rows, at) | 0) - SAFE_MARGIN * depth
      if (assured >= beta && beta > -WIN / 2) return assured
    }

    const start = 81 * ply
    const count = this.listMoves(ply, table.move(slot, check))
    let best = -WIN
    let bestMove = -1
    for (let rank = 0; rank < count && best < beta; rank++) {
      const move = takeBest(this.lists, start + rank, start + count) & MOVE_MASK
      const score = this.scoreMove(move, depth - 1, ply, Math.max(alpha, best), beta, rank)
      if (this.stopped) return 0
      if (score > best) {
        best = score
        bestMove = move
      }
      const reward = (score >= beta ? 8 : -2) * depth
      history[81 * side + move]! += reward - ((history[81 * side + move]! * Math.abs(reward)) >> 10)
    }
    table.store(slot, check, depth, ply, alpha, beta, best, bestMove)
    return best
  }
}

export const searchUltimate = (moves: readonly number[], effort: Effort, evaluate?: Evaluate): Finding =>
  new UltimateSearch(moves, effort, evaluate ?? (tuned ??= createEvaluate(ULTIMATE_WEIGHTS))).run()
