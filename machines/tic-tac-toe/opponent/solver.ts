import { sideToMove, type Rules } from '../rules/types.ts'

/** What a move leads to when both sides play perfectly from there. */
export interface Verdict {
  square: number
  /** For the side that makes the move: 1 wins, 0 ties, -1 loses. */
  value: number
  /** Moves by both sides until the end, this one included. */
  plies: number
}

/** Higher is better: the quickest win, any tie, then the slowest loss. */
export const merit = ({ value, plies }: Verdict): number => value * (100 - plies)

export const bestVerdict = (all: Verdict[]): Verdict =>
  all.reduce((best, other) => (merit(other) > merit(best) ? other : best))

const solved = new Map<string, Verdict[]>()

/** Judges every legal move by searching to the end. For 3 x 3 boards only. */
export function verdicts(rules: Rules, moves: readonly number[]): Verdict[] {
  const { squares, legal } = rules.after(moves)
  const key = rules.id + squares.join()
  let known = solved.get(key)
  if (!known) solved.set(key, (known = legal.map((square) => judge(rules, moves, square))))
  return known
}

function judge(rules: Rules, moves: readonly number[], square: number): Verdict {
  const next = [...moves, square]
  const { outcome } = rules.after(next)
  if (outcome) {
    return {
      square,
      plies: 1,
      value: outcome.winner === null ? 0 : outcome.winner === sideToMove(moves) ? 1 : -1,
    }
  }
  const reply = bestVerdict(verdicts(rules, next))
  return { square, value: 0 - reply.value, plies: reply.plies + 1 }
}
