import { takeBest } from '../bits.ts'
import { Search, type Effort, type Finding } from '../search.ts'
import { isDecided, WIN } from '../table.ts'
import type { Board } from './board.ts'
import { evaluate } from './evaluation.ts'
import { FourSearch } from './fours.ts'
import { CALM, FACING_FORK, FACING_THREE, listMoves, pressureOn, promiseOf, squareOf } from './moves.ts'
import { MAKES_FIVE, MAKES_FOUR, QUIET } from './shapes.ts'
import { settledScore } from './threats.ts'

const MOST_DEPTH = 60
const MOST_PLIES = 100

/** Depth is counted in eighths of a move, so that a forced reply can cost less than a free choice. */
const MOVE = 8
/** Blocking an open three costs little, so a chain of threes is followed far enough to find a win by threes. */
const BLOCK_COST = 4
const THREE_COST = 7
const FOUR_COST = 6
/** An open three is still answered this far beyond the last move, as it cannot be judged until then. */
const OVERTIME = 33
/** A forced win or loss is trusted by searches this much deeper than the one that found it. */
const PROOF_DEPTH = 32

/* Each of these limits has a part that is fixed and a part for each move of depth that is left. */
type Limit = readonly [fixed: number, perMove: number]
/** A position that is judged this far above beta is not searched. */
const SAFE_LEAD: Limit = [25, 44]
/** One that is judged this far below alpha is searched only for a win by fours. */
const HOPELESS_LAG: Limit = [220, 100]
/** How many moves are tried, and how far their promise may be below the best. */
const WIDTH: Limit = [4.6, 2.4]
const ROOT_WIDTH: Limit = [15, 2]
const WIDEST_GAP: Limit = [220, 85]
const limitAt = (limit: Limit, depth: number): number => limit[0] + (limit[1] * depth) / MOVE

/** The reduction of a move that is searched in full at once. */
const IN_FULL = -1
const RANK_REDUCTION = 3
const GAP_REDUCTION = 0.03
const LOGARITHMS = Float32Array.from({ length: 512 }, (_, value) => Math.log(value + 1))

/** How much less deeply to search a move of this rank, whose promise is `gap` below the best. */
function reductionFor(depth: number, rank: number, gap: number, isPrincipal: boolean): number {
  if (rank === 0) return IN_FULL
  const lateness = LOGARITHMS[rank]! * LOGARITHMS[Math.max(0, depth) >> 3]!
  return Math.max(0, (RANK_REDUCTION * lateness + GAP_REDUCTION * gap - (isPrincipal ? MOVE / 2 : 0)) | 0)
}

const isLoss = (score: number): boolean => score < 0 && isDecided(score)

/** A list of moves for each ply. No two searches run at once, so they share it. */
const lists = new Int32Array(MOST_PLIES * 19 * 19)

/** Principal-variation search that spends its depth on forcing moves and on those that promise most. */
export class FiveSearch extends Search {
  private readonly fours: FourSearch
  /** By ply, the move that last refuted a position. It often refutes that position's siblings too. */
  private readonly killers = new Int16Array(MOST_PLIES).fill(-1)
  /** By square, how far a root move's promise is below the best. */
  private readonly rootGaps = new Map<number, number>()

  constructor(
    private readonly board: Board,
    effort: Effort,
    salt: number,
  ) {
    super(effort, salt)
    this.fours = new FourSearch(board, () => this.visit())
  }

  run(): Finding {
    const square = this.board.squareWith(this.board.side, MAKES_FIVE)
    return square >= 0 ? { square, score: WIN - 1, depth: 1, positions: 1 } : this.deepen(MOST_DEPTH)
  }

  protected rootMoves(): number[] {
    const { board } = this
    if (board.stones === 0) return board.geometry.middle
    // A player who has no answer to a threat must still move.
    const count = listMoves(board, pressureOn(board), -1, lists, 0) || listMoves(board, CALM, -1, lists, 0)
    const listed = [...lists.subarray(0, count).sort().reverse()]
    for (const move of listed) this.rootGaps.set(squareOf(move), promiseOf(listed[0]!) - promiseOf(move))
    const remembered = this.table.move(board.slot, board.check ^ this.salt)
    return listed.map(squareOf).sort((a, b) => Number(b === remembered) - Number(a === remembered))
  }

  protected tryMove(square: number, moves: number, alpha: number, beta: number, rank: number): number {
    const depth = MOVE * (moves - 1)
    const isFour = this.board.threat(square, this.board.side) >= MAKES_FOUR
    if (rank >= limitAt(ROOT_WIDTH, depth) && !isFour && !isLoss(alpha)) return alpha
    const reduction = reductionFor(depth, rank, this.rootGaps.get(square) ?? 0, true)
    return this.scoreMove(square, depth, 0, alpha, beta, reduction)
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
    if (ply >= MOST_PLIES) return evaluate(board)
    const other = board.side ^ 1
    if (board.has(other, MAKES_FIVE))
      return this.scoreMove(board.squareWith(other, MAKES_FIVE), depth, ply, alpha, beta, IN_FULL)
    // Any quicker win would have been settled above.
    if (alpha >= WIN - ply - 5) return alpha

    const pressure = pressureOn(board)
    if (depth <= (pressure === FACING_THREE ? -OVERTIME : 0)) return this.scoreLeaf(ply, beta)

    const check = board.check ^ this.salt
    if (beta === alpha + 1) {
      const known = table.score(board.slot, check, Math.max(0, depth), ply, alpha, beta)
      if (!Number.isNaN(known)) return known | 0
      if (pressure < FACING_FORK && !isDecided(beta)) {
        const guess = evaluate(board)
        if (guess - limitAt(SAFE_LEAD, depth) >= beta) return guess
        if (guess + limitAt(HOPELESS_LAG, depth) <= alpha) return this.scoreLeaf(ply, beta)
      }
    }

    const remembered = table.move(board.slot, check)
    const win = remembered < 0 ? this.fours.run(ply) : 0
    if (win === 0) return this.searchMoves(depth, ply, alpha, beta, pressure, remembered)
    table.store(board.slot, check, MOVE * MOST_DEPTH, ply, -WIN, WIN, win, this.fours.firstMove)
    return win
  }

  private searchMoves(
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    pressure: number,
    remembered: number,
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
    const end = best < beta ? listMoves(board, pressure, this.killers[ply]!, lists, start) : start
    for (let at = start; at < end && best < beta && !this.stopped; at++) {
      const move = takeBest(lists, at, end)
      const square = squareOf(move)
      if (square === remembered) continue
      const gap = promiseOf(lists[start]!) - promiseOf(move)
      // While every move so far loses, none is left out, so that a loss can be believed.
      if (!isLoss(best)) {
        const isUnlikely = gap > limitAt(WIDEST_GAP, depth)
        if (pressure !== FACING_THREE && (isUnlikely || rank >= limitAt(WIDTH, depth))) break
        const onlyDelays = pressure === FACING_THREE && board.threat(square, board.side ^ 1) < MAKES_FOUR
        if (onlyDelays && (isUnlikely || depth <= 0)) continue
      }
      const left = depth - this.cost(square, pressure)
      const reduction = reductionFor(depth, rank++, gap, beta > alpha + 1)
      const score = this.scoreMove(square, left, ply, Math.max(alpha, best), beta, reduction)
      if (score <= best) continue
      best = score
      if (score > alpha) bestMove = square
    }
    if (this.stopped) return 0

    if (best >= beta && pressure !== FACING_THREE) this.killers[ply] = bestMove
    const isProved = isDecided(best) && (best > 0 ? best > alpha : best < beta)
    const trusted = Math.max(0, isProved ? depth + PROOF_DEPTH : depth)
    this.table.store(board.slot, board.check ^ this.salt, trusted, ply, alpha, beta, best, bestMove)
    return best
  }

  /** The depth that a move uses up. */
  private cost(square: number, pressure: number): number {
    const threat = this.board.threat(square, this.board.side)
    if (threat >= MAKES_FOUR) return FOUR_COST
    if (pressure === FACING_THREE) return BLOCK_COST
    return threat === QUIET ? MOVE : THREE_COST
  }

  private scoreLeaf(ply: number, beta: number): number {
    const guess = evaluate(this.board)
    return (guess < beta && this.fours.run(ply)) || guess
  }
}
