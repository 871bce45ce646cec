import { rulesFor } from '../../rules/boards.ts'
import { otherSide, sideToMove, type Side } from '../../rules/types.ts'
import { GridField } from './grid.ts'
import type { Answer, Challenge, Field } from './types.ts'
import { UltimateField } from './ultimate.ts'

/** A refutation holds out for this many moves if it can, even when the solver has fewer left. */
const CONVINCING = 3

/** The search would have to visit more positions than it was allowed. */
export class OverBudget extends Error {}

/**
 * An exact search of one position. It evaluates nothing and guesses nothing: a win is a move after which every
 * defence loses, down to a finished line. A tie counts for the defender.
 */
export class Prover {
  /** How many positions have been visited since the start, or since `startAfresh`. */
  positions = 0
  /** The solver's legal moves, the most natural first. */
  readonly legalMoves: readonly number[]
  private readonly field: Field
  private readonly solver: Side
  private readonly defender: Side
  /** The marks made since the first position, each as twice its square plus its side. */
  private readonly marks: number[] = []
  /** Keyed by the marks themselves, not by a hash, so that two positions are never confused. */
  private readonly known = new Map<string, boolean>()

  constructor(
    { board, moves }: Omit<Challenge, 'winIn'>,
    private readonly budget = Infinity,
  ) {
    if (board === 'misere') throw new RangeError('The proof does not cover misère, where a line loses.')
    const field = board === 'ultimate' ? new UltimateField() : new GridField(rulesFor(board))
    moves.forEach((square, ply) => field.play(square, ply % 2 === 0 ? 0 : 1))
    this.field = field
    this.solver = sideToMove(moves)
    this.defender = otherSide(this.solver)
    this.legalMoves = this.isWon() ? [] : field.legalMoves(this.solver)
  }

  /** Whether more than one move is worth a thought, when the solver has no win at once. */
  hasChoice(winIn: number): boolean {
    return this.field.candidates(this.solver, winIn, winIn - 1).length > 1
  }

  /** Forgets all results, so that the next search costs what it would cost a new prover. */
  startAfresh(): void {
    this.known.clear()
    this.positions = 0
  }

  /** Whether the solver, who is to move, can force a win in this many moves or fewer. */
  winsWithin(left: number): boolean {
    const { field, solver } = this
    if (!field.mayWin(solver, left) || this.isWon()) return false
    if (field.winsAtOnce(solver)) return true
    if (left === 1) return false

    const key = String.fromCharCode(left, field.constraint(), ...[...this.marks].sort((a, b) => a - b))
    // Most defences lose quickly, and a short win is far cheaper to find than a long one.
    const wins =
      this.known.get(key) ??
      (this.winsWithin(left - 1) ||
        field.candidates(solver, left, left - 1).some((square) => this.keepsWin(square, left)))
    this.known.set(key, wins)
    return wins
  }

  /** Tries every legal move, with none left out. */
  winningMoves(winIn: number): number[] {
    return this.legalMoves.filter((square) => this.keepsWin(square, winIn)).sort((a, b) => a - b)
  }

  answer(square: number, winIn: number): Answer {
    if (!this.legalMoves.includes(square)) throw new RangeError(`Square ${square} is not a legal move.`)
    return this.after(square, this.solver, () => {
      if (this.isWon()) return { keepsWin: true, reply: undefined }
      const replies = this.field.legalMoves(this.defender)
      for (let left = Math.max(winIn - 1, CONVINCING); left >= 0; left--) {
        const reply = replies.find((defence) => this.holds(defence, left))
        if (reply !== undefined) return { keepsWin: left < winIn - 1, reply }
      }
      // Any reply holds out for no moves at all, so there was none: the move filled the board.
      return { keepsWin: false, reply: undefined }
    })
  }

  /** Whether this legal move of the solver's, the first of `left`, forces a win. */
  keepsWin(square: number, left: number): boolean {
    const { field, solver, defender } = this
    return this.after(square, solver, () => {
      if (!field.mayWin(solver, left - 1)) return false
      if (field.distance(solver) === 0) return true
      if (field.winsAtOnce(defender)) return false
      // The solver still has a line to fill, so the game is not tied and the defender has a move.
      return !field.candidates(defender, left - 1, left - 1).some((reply) => this.holds(reply, left - 1))
    })
  }

  /** Whether this move of the defender's leaves the solver no win in `left` moves. */
  private holds(square: number, left: number): boolean {
    return this.after(square, this.defender, () => !this.winsWithin(left))
  }

  private isWon(): boolean {
    return this.field.distance(0) === 0 || this.field.distance(1) === 0
  }

  private after<Result>(square: number, side: Side, look: () => Result): Result {
    if (++this.positions > this.budget) throw new OverBudget()
    this.field.play(square, side)
    this.marks.push(2 * square + side)
    const result = look()
    this.marks.pop()
    this.field.undo(square, side)
    return result
  }
}
