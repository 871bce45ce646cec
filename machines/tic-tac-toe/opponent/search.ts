import type { Random } from '#machines/core/random.ts'
import { isDecided, TranspositionTable, WIN } from './table.ts'

export interface Effort {
  /** The most moves to look ahead. */
  depth: number
  /** Each move's score is blurred by up to this much, which is how the lower levels come to err. */
  blur: number
  random: Random
  isTimeUp: () => boolean
  /** Moves to leave out. If no other is worth trying, the search answers with one of these. */
  excluded?: readonly number[]
}

export interface Finding {
  square: number
  /** For the side to move, in hundredths of the log-odds of winning; see `isDecided` for a forced win or loss. */
  score: number
  /** The deepest search that was finished. */
  depth: number
  positions: number
}

export const winChance = (score: number): number => 1 / (1 + Math.exp(-score / 100))

let table: TranspositionTable | undefined
let salts = 0

/** A salt is mixed into every hash, so that a search sees in the table only what was stored with the same one. */
export const newSalt = (): number => Math.imul(++salts, 0x9e3779b9)

/** Iterative deepening at the root, around an engine's own alpha-beta. */
export abstract class Search {
  protected readonly table = (table ??= new TranspositionTable())
  protected stopped = false
  private positions = 0
  private mayStop = false

  constructor(
    private readonly effort: Effort,
    protected readonly salt = newSalt(),
  ) {}

  /** The moves worth trying, likeliest first. There must be one. */
  protected abstract rootMoves(): number[]

  /** Plays a move, searches the reply, and takes the move back. The score is for the side that played it. */
  protected abstract tryMove(move: number, depth: number, alpha: number, beta: number, rank: number): number

  /** Counts a position, and tells whether the search must unwind. */
  protected visit(): boolean {
    if ((++this.positions & 255) === 0 && this.mayStop && this.effort.isTimeUp()) this.stopped = true
    return this.stopped
  }

  /** `movesLeft` is the depth beyond which there is nothing to find. */
  protected deepen(movesLeft: number): Finding {
    const { blur, random, excluded = [] } = this.effort
    const moves = this.rootMoves()
      .filter((move) => !excluded.includes(move))
      .map((move) => ({ move, bias: Math.round(random() * blur) }))
    if (moves.length === 0) return { square: excluded[0]!, score: 0, depth: 0, positions: 0 }
    let found = { square: moves[0]!.move, score: 0, depth: 0 }
    for (let depth = 1; depth <= Math.min(this.effort.depth, movesLeft); depth++) {
      let best = -2 * WIN
      let leader = found
      for (const [rank, entry] of [...moves].entries()) {
        const { move, bias } = entry
        // A blur never makes a slower win look quicker.
        const bar = isDecided(best) ? best : best - bias
        let score = rank === 0 ? bar + 1 : this.tryMove(move, depth, bar, bar + 1, rank)
        if (score > bar && !this.stopped) score = this.tryMove(move, depth, bar, WIN, 0)
        if (this.stopped) break
        if (score <= bar) continue
        best = isDecided(score) ? score : score + bias
        leader = { square: move, score, depth: depth - 1 }
        moves.unshift(...moves.splice(moves.indexOf(entry), 1))
      }
      const isLost = leader.score < 0 && isDecided(leader.score)
      // A move that there was no time to try may still hold.
      if (isLost && this.stopped) break
      // Once every move is seen to lose, the one that looked best until then is the hardest to refute.
      if (isLost && depth > 2) found = { ...found, score: leader.score, depth }
      else found = this.stopped ? leader : { ...leader, depth }
      if (this.stopped || isDecided(found.score)) break
      this.mayStop = true
    }
    return { ...found, positions: this.positions }
  }
}
