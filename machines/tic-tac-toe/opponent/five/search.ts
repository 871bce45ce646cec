import { takeBest } from '../bits.ts'
import { Search, type Effort, type Finding } from '../search.ts'
import { isDecided, WIN } from '../table.ts'
import type { Board } from './board.ts'
import type { Evaluation } from './evaluation.ts'
import { FourSearch } from './fours.ts'
import {
  BLOCK_COST,
  FOUR_COST,
  HOPELESS_LAG,
  IN_FULL,
  LAG_DOUBT,
  limitAt,
  MOST_DOUBT,
  MOVE,
  NOVELTY_COST,
  OVERTIME,
  reductionFor,
  ROOT_WIDTH,
  SAFE_LEAD,
  THREAT_MARGIN,
  THREE_COST,
  WIDTH,
} from './limits.ts'
import type { Model } from './model.ts'
import { CALM, FACING_FORK, FACING_THREE, listMoves, pressureOn } from './moves.ts'
import { addPromises, promiseOf, squareOf } from './promise.ts'
import { Refutations } from './refutations.ts'
import { MAKES_FIVE, MAKES_FOUR, QUIET } from './shapes.ts'
import { settledScore } from './threats.ts'

const MOST_DEPTH = 60
const MOST_PLIES = 100
/** A forced win or loss is trusted by searches this much deeper than the one that found it. */
const PROOF_DEPTH = 32
/** The best move's score is first looked for this near to its score in the last, shallower search. */
const EXPECTED_CHANGE = 50

const isLoss = (score: number): boolean => score < 0 && isDecided(score)

/** A list of moves for each ply. No two searches run at once, so they share it. */
const lists = new Int32Array(MOST_PLIES * 19 * 19)

/** Principal-variation search that spends its depth on forcing moves and on those that promise most. */
export class FiveSearch extends Search {
  private readonly fours: FourSearch
  private readonly refutations: Refutations
  /** By square, the doubt of each root move. */
  private readonly rootDoubts = new Map<number, number>()
  private lastScore = 0

  constructor(
    private readonly board: Board,
    private readonly model: Model,
    private readonly evaluation: Evaluation,
    effort: Effort,
    salt: number,
  ) {
    super(effort, salt)
    this.fours = new FourSearch(board, () => this.visit())
    this.refutations = new Refutations(board)
  }

  run(): Finding {
    const square = this.board.squareWith(this.board.side, MAKES_FIVE)
    return square >= 0 ? { square, score: WIN - 1, depth: 1, positions: 1 } : this.deepen(MOST_DEPTH)
  }

  protected rootMoves(): number[] {
    const { board } = this
    if (board.stones === 0) return board.geometry.middle
    // A player who has no answer to a threat must still move.
    const count = this.rankMoves(pressureOn(board), 0) || this.rankMoves(CALM, 0)
    const listed = [...lists.subarray(0, count).sort().reverse()]
    for (const move of listed) this.rootDoubts.set(squareOf(move), promiseOf(listed[0]!) - promiseOf(move))
    const remembered = this.table.move(board.slot, board.check ^ this.salt)
    return listed.map(squareOf).sort((a, b) => Number(b === remembered) - Number(a === remembered))
  }

  protected tryMove(square: number, moves: number, alpha: number, beta: number, rank: number): number {
    const depth = MOVE * (moves - 1)
    const isFirstTried = alpha < -WIN
    if (isFirstTried) return (this.lastScore = this.scoreFirstMove(square, depth, alpha, beta))
    const isFour = this.board.threat(square, this.board.side) >= MAKES_FOUR
    if (rank >= limitAt(ROOT_WIDTH, depth) && !isFour && !isLoss(alpha)) return alpha
    const reduction = reductionFor(depth, rank, this.rootDoubts.get(square) ?? 0, true)
    return this.scoreMove(square, depth, 0, alpha, beta, reduction)
  }

  /** Narrow bounds make a quicker search, so the true ones are used only if the score falls outside them. */
  private scoreFirstMove(square: number, depth: number, alpha: number, beta: number): number {
    const low = this.lastScore - EXPECTED_CHANGE
    const high = this.lastScore + EXPECTED_CHANGE
    if (depth < 3 * MOVE) return this.scoreMove(square, depth, 0, alpha, beta, IN_FULL)
    const score = this.scoreMove(square, depth, 0, low, high, IN_FULL)
    return score > low && score < high ? score : this.scoreMove(square, depth, 0, alpha, beta, IN_FULL)
  }

  /** Plays a move and scores it for its side. It is searched in full only if cheaper searches put it above `alpha`. */
  private scoreMove(
    square: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number {
    this.board.place(square)
    // Scores are negated by subtraction because -0 is no integer to the compiler, and would slow every call.
    let score = alpha + 1
    if (reduction > 0 && depth > 0) score = 0 - this.search(depth - reduction, ply + 1, -1 - alpha, 0 - alpha)
    if (score > alpha && reduction !== IN_FULL && beta > alpha + 1)
      score = 0 - this.search(depth, ply + 1, -1 - alpha, 0 - alpha)
    if (score > alpha) score = 0 - this.search(depth, ply + 1, 0 - beta, 0 - alpha)
    this.board.takeBack()
    return score
  }

  /** Scores a position by the cheapest means that will do: its threats, the table, a guess, or its moves. */
  private search(depth: number, ply: number, alpha: number, beta: number): number {
    if (this.visit()) return 0
    const { board, table } = this
    const settled = settledScore(board, ply)
    if (settled !== 0 || board.stones === board.size) return settled
    if (ply >= MOST_PLIES) return this.evaluation.score(pressureOn(board))
    const other = board.side ^ 1
    if (board.has(other, MAKES_FIVE))
      return this.scoreMove(board.squareWith(other, MAKES_FIVE), depth, ply, alpha, beta, IN_FULL)
    // Any quicker win would have been settled above.
    if (alpha >= WIN - ply - 5) return alpha

    const pressure = pressureOn(board)
    if (depth <= (pressure === FACING_THREE ? -OVERTIME : 0)) return this.scoreLeaf(pressure, ply, beta)

    const check = board.check ^ this.salt
    let lag = 0
    if (beta === alpha + 1) {
      const known = table.score(board.slot, check, Math.max(0, depth), ply, alpha, beta)
      if (!Number.isNaN(known)) return known | 0
      if (!isDecided(beta)) {
        const guess = this.evaluation.score(pressure)
        const margin = pressure >= FACING_FORK ? THREAT_MARGIN : 0
        if (guess - beta >= margin + limitAt(SAFE_LEAD, depth)) return guess
        lag = Math.max(0, alpha - guess)
        if (lag >= margin + limitAt(HOPELESS_LAG, depth)) return this.scoreLeaf(pressure, ply, beta)
      }
    }

    const remembered = table.move(board.slot, check)
    const win = remembered < 0 ? this.fours.run(ply) : 0
    const left = remembered < 0 && depth > 2 * MOVE ? depth - NOVELTY_COST : depth
    if (win === 0) return this.searchMoves(left, ply, alpha, beta, pressure, remembered, lag)
    table.store(board.slot, check, MOVE * MOST_DEPTH, ply, -WIN, WIN, win, this.fours.firstMove)
    return win
  }

  /** `lag` is how far below alpha the position is judged to be. */
  private searchMoves(
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    pressure: number,
    remembered: number,
    lag: number,
  ): number {
    const { board } = this
    // With no answer to an open three, the game ends four moves later.
    let best = ply + 4 - WIN
    let bestMove = remembered
    let rank = 0
    if (remembered >= 0 && board.isFree(remembered)) {
      best = this.scoreMove(remembered, depth - this.cost(remembered, pressure), ply, alpha, beta, IN_FULL)
      rank++
    }

    const start = ply * board.size
    const end = best < beta ? this.rankMoves(pressure, start) : start
    let at = start
    for (; at < end && best < beta && !this.stopped; at++) {
      const move = takeBest(lists, at, end)
      const square = squareOf(move)
      if (square === remembered) continue
      const doubt = promiseOf(lists[start]!) - promiseOf(move) + (rank > 0 ? (LAG_DOUBT * lag) | 0 : 0)
      // While every move so far loses, none is left out, so that a loss can be believed.
      if (!isLoss(best)) {
        const isUnlikely = doubt > limitAt(MOST_DOUBT, depth)
        if (pressure !== FACING_THREE && (isUnlikely || rank >= limitAt(WIDTH, depth))) break
        const onlyDelays = pressure === FACING_THREE && board.threat(square, board.side ^ 1) < MAKES_FOUR
        if (onlyDelays && (isUnlikely || depth <= 0)) continue
      }
      const left = depth - this.cost(square, pressure)
      const reduction = reductionFor(depth, rank++, doubt, beta > alpha + 1)
      const score = this.scoreMove(square, left, ply, Math.max(alpha, best), beta, reduction)
      if (score <= best) continue
      best = score
      if (score > alpha) bestMove = square
    }
    if (this.stopped) return 0

    if (best >= beta && bestMove >= 0) this.refutations.note(bestMove, pressure, depth, lists, start, at - 1)
    const isProved = isDecided(best) && (best > 0 ? best > alpha : best < beta)
    const trusted = Math.max(0, isProved ? depth + PROOF_DEPTH : depth)
    this.table.store(board.slot, board.check ^ this.salt, trusted, ply, alpha, beta, best, bestMove)
    return best
  }

  /** Lists the moves worth a look with their promises, unsorted, from `start` on, and returns where they end. */
  private rankMoves(pressure: number, start: number): number {
    const end = listMoves(this.board, pressure, lists, start)
    addPromises(this.board, this.model, pressure, lists, start, end)
    this.refutations.addBonuses(pressure, lists, start, end)
    return end
  }

  /** The depth that a move uses up. */
  private cost(square: number, pressure: number): number {
    const threat = this.board.threat(square, this.board.side)
    if (threat >= MAKES_FOUR) return FOUR_COST
    if (pressure === FACING_THREE) return BLOCK_COST
    return threat === QUIET ? MOVE : THREE_COST
  }

  private scoreLeaf(pressure: number, ply: number, beta: number): number {
    const guess = this.evaluation.score(pressure)
    return (guess < beta && this.fours.run(ply)) || guess
  }
}
