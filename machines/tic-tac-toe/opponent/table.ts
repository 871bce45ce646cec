import { seededRandom } from '#machines/core/random.ts'

/** A forced win scores this, less the number of moves that it takes. */
export const WIN = 30_000

export const isDecided = (score: number): boolean => Math.abs(score) > WIN - 500

/** Random keys for hashing positions. */
export function hashKeys(count: number, seed: number): Int32Array {
  const random = seededRandom(seed)
  return Int32Array.from({ length: count }, () => random() * 2 ** 32)
}

const SLOTS = 1 << 19
const [AT_LEAST, AT_MOST] = [1, 2]

/** A transposition table of 6 MB. A position is known by two hashes: one picks its slot, the other checks it. */
export class TranspositionTable {
  private readonly entries = new Int32Array(3 * SLOTS)

  /** The remembered best move, or -1. */
  move(slot: number, check: number): number {
    const at = 3 * (slot & (SLOTS - 1))
    return this.entries[at] === check ? (this.entries[at + 2]! & 511) - 1 : -1
  }

  /** The remembered score if it settles a search this deep within these bounds, or else NaN. */
  score(slot: number, check: number, depth: number, ply: number, alpha: number, beta: number): number {
    const at = 3 * (slot & (SLOTS - 1))
    const details = this.entries[at + 2]!
    if (this.entries[at] !== check || details >> 11 < depth) return NaN
    const stored = this.entries[at + 1]!
    const score = isDecided(stored) ? stored - Math.sign(stored) * ply : stored
    const bound = (details >> 9) & 3
    return (bound === AT_LEAST && score < beta) || (bound === AT_MOST && score > alpha) ? NaN : score
  }

  store(
    slot: number,
    check: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    score: number,
    move: number,
  ): void {
    const at = 3 * (slot & (SLOTS - 1))
    const bound = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : 0
    this.entries[at] = check
    // A win is stored as its distance from here, as the position may come up again at another ply.
    this.entries[at + 1] = isDecided(score) ? score + Math.sign(score) * ply : score
    this.entries[at + 2] = (depth << 11) | (bound << 9) | (move + 1)
  }
}
