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

type Prospect = Omit<Verdict, 'square'>

interface Solution {
  /** For each way to turn or flip the board, the place value that each square then has in base 3. */
  symmetries: number[][]
  byShape: Map<number, Prospect>
}

function listSymmetries({ width, height, names }: Rules): number[][] {
  const cells = names.map((_, square) => ({ x: square % width, y: Math.floor(square / width) }))
  const mirrored = [cells, cells.map(({ x, y }) => ({ x: width - 1 - x, y }))]
  const flipped = [...mirrored, ...mirrored.map((all) => all.map(({ x, y }) => ({ x, y: height - 1 - y })))]
  const turned = width === height ? flipped.map((all) => all.map(({ x, y }) => ({ x: y, y: x }))) : []
  return [...flipped, ...turned].map((all) => all.map(({ x, y }) => 3 ** (y * width + x)))
}

/** A number that a position shares only with its turned and flipped copies. Classic's 5,478 positions have 765. */
function findShape(symmetries: number[][], moves: readonly number[]): number {
  const toNumber = (values: number[]): number =>
    moves.reduce((sum, square, ply) => sum + (values[square] ?? 0) * (1 + (ply % 2)), 0)
  return Math.min(...symmetries.map(toNumber))
}

const solutions = new Map<string, Solution>()

/** Judges every legal move by searching to the end. For plain grids of a few squares only. */
export function verdicts(rules: Rules, moves: readonly number[]): Verdict[] {
  let solution = solutions.get(rules.id)
  if (!solution)
    solutions.set(rules.id, (solution = { symmetries: listSymmetries(rules), byShape: new Map() }))
  const { symmetries, byShape } = solution
  return rules.after(moves).legal.map((square) => {
    const next = [...moves, square]
    const shape = findShape(symmetries, next)
    let known = byShape.get(shape)
    if (!known) byShape.set(shape, (known = judgeLastMove(rules, next)))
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
