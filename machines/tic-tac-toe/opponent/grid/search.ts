import type { Grid } from '#machines/tic-tac-toe/rules/grid.ts'
import { takeBest } from '../bits.ts'
import { Search, type Effort, type Finding } from '../search.ts'
import { isDecided, WIN } from '../table.ts'
import { PatternBoard } from './board.ts'
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_OPEN_FOUR,
  MAKES_TWO_THREES,
  THREAT,
  THREAT_KINDS,
  URGENCY,
} from './patterns.ts'
import { GRID_WEIGHTS } from './weights.ts'

/** Depth is counted in quarter moves, so that a forced reply can cost less than a free choice. */
const MOVE = 4
/** With this few free squares every move is searched in full, and the result is exact. */
export const EXACT_FROM = 16
const MOST_FOURS = 10
const MOST_PLIES = 120
const MOST_ROOT_MOVES = 36
const SQUARE_BITS = 9
const SQUARE_MASK = (1 << SQUARE_BITS) - 1

/** Principal-variation search that follows threats further than quiet moves. */
class GridSearch extends Search {
  private readonly board: PatternBoard
  private readonly isExact: boolean
  /** A list of moves for each ply, each move packed under its rank. */
  private readonly lists: Int32Array
  private readonly killers = new Int16Array(MOST_PLIES + 1).fill(-1)

  constructor(
    private readonly grid: Grid,
    moves: readonly number[],
    effort: Effort,
    weights: Int16Array,
  ) {
    super(effort)
    this.board = new PatternBoard(grid, weights)
    for (const move of moves) this.board.place(move)
    this.isExact = this.board.free <= EXACT_FROM
    this.lists = new Int32Array((MOST_PLIES + 1) * this.board.size)
  }

  run(): Finding {
    const square = this.squareWith(this.board.side, MAKES_FIVE)
    return square >= 0
      ? { square, score: WIN - 1, depth: 1, positions: 1 }
      : this.deepen(this.isExact ? this.board.free : 40)
  }

  protected rootMoves(): number[] {
    const { board, grid } = this
    const block = this.squareWith(board.side ^ 1, MAKES_FIVE)
    if (block >= 0) return [block]
    const offCentre = (square: number): number =>
      Math.hypot(
        (square % grid.width) - (grid.width - 1) / 2,
        Math.floor(square / grid.width) - (grid.height - 1) / 2,
      )
    const ranked = [...this.lists.subarray(0, this.listMoves(0, -1, 0))]
      .sort(
        (a, b) =>
          (b >> SQUARE_BITS) - (a >> SQUARE_BITS) || offCentre(a & SQUARE_MASK) - offCentre(b & SQUARE_MASK),
      )
      .map((move) => move & SQUARE_MASK)
    return ranked.slice(0, board.free === board.size && !this.isExact ? 9 : MOST_ROOT_MOVES)
  }

  protected tryMove(move: number, depth: number, alpha: number, beta: number, rank: number): number {
    return this.scoreMove(move, MOVE * (depth - 1), 0, alpha, beta, rank)
  }

  private has(side: number, threat: number): boolean {
    return this.board.threats[THREAT_KINDS * side + threat]! > 0
  }

  private canMakeFour(side: number): boolean {
    return (
      this.has(side, MAKES_FOUR) || this.has(side, MAKES_FOUR_AND_THREE) || this.has(side, MAKES_OPEN_FOUR)
    )
  }

  private squareWith(side: number, threat: number): number {
    const { size, taken, codes } = this.board
    for (let square = 0; square < size; square++) {
      if (THREAT[codes[2 * square + side]!] === threat && taken[square] === 0) return square
    }
    return -1
  }

  /** The score where the threats on the board already settle the game, or else NaN. */
  private settled(ply: number): number {
    const { side, threats, free } = this.board
    const other = side ^ 1
    if (this.has(side, MAKES_FIVE)) return WIN - ply - 1
    const fives = threats[THREAT_KINDS * other + MAKES_FIVE]!
    if (fives > 0) return fives > 1 ? ply + 2 - WIN : NaN
    if (this.has(side, MAKES_OPEN_FOUR)) return WIN - ply - 3
    const hasFork = this.has(side, MAKES_FOUR_AND_THREE) || this.has(side, MAKES_TWO_THREES)
    if (hasFork && !this.canMakeFour(other)) return WIN - ply - 5
    return free === 0 ? 0 : NaN
  }

  /** Lists the moves of at least this urgency, and returns how many. Against an open three only fours matter. */
  private listMoves(ply: number, first: number, leastUrgency: number): number {
    const { size, taken, codes, side } = this.board
    const mustDefend = this.has(side ^ 1, MAKES_OPEN_FOUR)
    const killer = this.killers[ply]
    let end = ply * size
    for (let square = 0; square < size; square++) {
      if (taken[square] !== 0) continue
      const mine = codes[2 * square + side]!
      const theirs = codes[2 * square + (side ^ 1)]!
      if (mustDefend && THREAT[mine]! < MAKES_FOUR && THREAT[theirs]! < MAKES_FOUR) continue
      const urgency = 3 * URGENCY[mine]! + 2 * URGENCY[theirs]!
      if (urgency < leastUrgency && !mustDefend) continue
      this.lists[end++] =
        ((square === first ? 1 << 20 : square === killer ? urgency + 60 : urgency) << SQUARE_BITS) | square
    }
    return end - ply * size
  }

  /** Late moves are searched less deeply, unless that shows them to be good. */
  private scoreMove(
    square: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    rank: number,
  ): number {
    const cut =
      this.isExact || rank < 2 || depth < MOVE ? 0 : rank < 5 ? MOVE : rank < 12 ? MOVE + 2 : 2 * MOVE
    this.board.place(square)
    let score = alpha + 1
    if (cut > 0) score = -this.search(depth - cut, ply + 1, -alpha - 1, -alpha)
    if (score > alpha && rank > 0 && beta > alpha + 1)
      score = -this.search(depth, ply + 1, -alpha - 1, -alpha)
    if (score > alpha) score = -this.search(depth, ply + 1, -beta, -alpha)
    this.board.takeBack(square)
    return score
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    if (this.visit()) return 0
    const { board, table } = this
    const settled = this.settled(ply)
    if (settled === settled) return settled
    if (ply >= MOST_PLIES) return board.evaluate()
    const other = board.side ^ 1
    if (this.has(other, MAKES_FIVE))
      return this.scoreMove(this.squareWith(other, MAKES_FIVE), depth, ply, alpha, beta, 0)
    if (depth <= 0) {
      const score = board.evaluate()
      return (score < beta && this.winByFours(ply, MOST_FOURS)) || score
    }

    const check = board.check ^ this.salt
    const known = table.score(board.slot, check, depth, ply, alpha, beta)
    if (known === known) return known

    const mustDefend = this.has(other, MAKES_OPEN_FOUR)
    const remembered = table.move(board.slot, check)
    const count = this.listMoves(ply, remembered, this.isExact ? 0 : 48) || this.listMoves(ply, remembered, 0)
    const width = this.isExact || mustDefend ? count : Math.min(count, 5 + (depth >> 1))
    const start = ply * board.size
    let best = -WIN
    let bestMove = -1
    // While every move so far loses, more are tried before the loss is believed.
    for (
      let rank = 0;
      rank < count && best < beta && (rank < width || (isDecided(best) && best < 0 && rank < 24));
      rank++
    ) {
      const square = takeBest(this.lists, start + rank, start + count) & SQUARE_MASK
      const cost =
        mustDefend && !this.isExact && THREAT[board.codes[2 * square + other]!]! >= MAKES_FOUR
          ? MOVE / 2
          : MOVE
      const score = this.scoreMove(square, depth - cost, ply, Math.max(alpha, best), beta, rank)
      if (this.stopped) return 0
      if (score > best) [best, bestMove] = [score, square]
    }
    if (best >= beta) this.killers[ply] = bestMove
    table.store(board.slot, check, depth, ply, alpha, beta, best, bestMove)
    return best
  }

  /** Looks for a win by fours alone, each of which leaves one reply. Returns its score, or 0. */
  private winByFours(ply: number, left: number, last = -1): number {
    const { board } = this
    const { side, size, taken, codes } = board
    if (left === 0 || !this.canMakeFour(side)) return 0
    for (let square = 0; square < size; square++) {
      const code = codes[2 * square + side]!
      // A four that builds nothing along another line leads nowhere.
      if (THREAT[code]! < MAKES_FOUR || taken[square] !== 0 || URGENCY[code]! < 42) continue
      if (last >= 0 && !this.isInLine(square, last)) continue
      if (this.visit()) return 0
      board.place(square)
      const block = this.squareWith(side, MAKES_FIVE)
      board.place(block)
      let score = this.settled(ply + 2)
      if (score !== score)
        score = this.has(side ^ 1, MAKES_FIVE) ? 0 : this.winByFours(ply + 2, left - 1, square)
      board.takeBack(block)
      board.takeBack(square)
      if (score > 0) return score
    }
    return 0
  }

  private isInLine(a: number, b: number): boolean {
    const { width, length } = this.grid
    const dx = Math.abs((a % width) - (b % width))
    const dy = Math.abs(Math.floor(a / width) - Math.floor(b / width))
    return dx < length && dy < length && (dx === 0 || dy === 0 || dx === dy)
  }
}

export const searchGrid = (
  grid: Grid,
  moves: readonly number[],
  effort: Effort,
  weights = GRID_WEIGHTS,
): Finding => new GridSearch(grid, moves, effort, weights).run()
