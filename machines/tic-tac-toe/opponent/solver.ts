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

/** Where each square goes under each of the eight ways to turn or flip the board. */
const SYMMETRIES = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
  [2, 5, 8, 1, 4, 7, 0, 3, 6],
  [8, 7, 6, 5, 4, 3, 2, 1, 0],
  [6, 3, 0, 7, 4, 1, 8, 5, 2],
  [2, 1, 0, 5, 4, 3, 8, 7, 6],
  [6, 7, 8, 3, 4, 5, 0, 1, 2],
  [0, 3, 6, 1, 4, 7, 2, 5, 8],
  [8, 5, 2, 7, 4, 1, 6, 3, 0],
]

/** A number that a position shares only with its turned and flipped copies. Each side has nine of its bits. */
function findShape(moves: readonly number[]): number {
  const toBits = (symmetry: number[]): number =>
    moves.reduce((bits, square, ply) => bits | (1 << ((symmetry[square] ?? 0) + 9 * (ply % 2))), 0)
  return Math.min(...SYMMETRIES.map(toBits))
}

type Prospect = Omit<Verdict, 'square'>

/** Classic has 765 shapes among its 5,478 positions, so it can be solved on the page's own thread. */
const solved = new Map<string, Prospect>()

/** Judges every legal move by searching to the end. For 3 x 3 boards only. */
export function verdicts(rules: Rules, moves: readonly number[]): Verdict[] {
  return rules.after(moves).legal.map((square) => {
    const next = [...moves, square]
    const key = `${rules.id} ${findShape(next)}`
    let known = solved.get(key)
    if (!known) solved.set(key, (known = judgeLastMove(rules, next)))
    return { square, ...known }
  })
}

function judgeLastMove(rules: Rules, moves: readonly number[]): Prospect {
  const { outcome } = rules.after(moves)
  if (outcome)
    return { plies: 1, value: outcome.winner === null ? 0 : outcome.winner === sideToMove(moves) ? -1 : 1 }
  const reply = bestVerdict(verdicts(rules, moves))
  return { value: 0 - reply.value, plies: reply.plies + 1 }
}
