import type { Verdict } from '../opponent/solver.ts'
import { freeSquares, lineThrough } from '../rules/grid.ts'
import { otherSide, sideToMove, type Position, type Rules, type Side } from '../rules/types.ts'
import type { LineName, Reason } from './types.ts'

const LINE_NAMES: Partial<Record<string, LineName>> = {
  '012': 'topRow',
  '345': 'middleRow',
  '678': 'bottomRow',
  '036': 'leftColumn',
  '147': 'middleColumn',
  '258': 'rightColumn',
}

/** The free squares that would complete a line for this side, each with its line. */
export function findThreats(rules: Rules, squares: Position['squares'], side: Side): Map<number, number[]> {
  return new Map(
    freeSquares(squares).flatMap((square) => {
      const line = lineThrough(rules, squares.with(square, side), square)
      return line ? [[square, line] as const] : []
    }),
  )
}

const lineName = (line: readonly number[]): LineName => LINE_NAMES[line.join('')] ?? 'diagonal'

function misereReason(value: number): Reason {
  if (value === 0) return { code: 'keepsSafeSquares' }
  return { code: value > 0 ? 'exhaustsTheirSquares' : 'exhaustsOwnSquares' }
}

/** Why a move on a 3 x 3 board leads where it does. */
export function findReason(
  rules: Rules,
  moves: readonly number[],
  { square, value, plies }: Verdict,
): Reason {
  const side = sideToMove(moves)
  const before = rules.after(moves).squares
  const { squares, outcome } = rules.after([...moves, square])
  if (outcome?.winner === null) return { code: 'fillsBoard' }
  if (outcome) return { code: 'completes', line: lineName(outcome.line) }
  if (rules.id === 'misere') return misereReason(value)

  const blocked = findThreats(rules, before, otherSide(side)).get(square)
  const [ours, second] = findThreats(rules, squares, side).values()
  const [theirs] = findThreats(rules, squares, otherSide(side)).values()
  if (theirs) return blocked ? { code: 'blocksOneOfTwo' } : { code: 'leavesOpen', line: lineName(theirs) }
  if (value < 0) {
    if (blocked) return { code: 'blocksTooLate', line: lineName(blocked) }
    return { code: plies === 4 ? 'allowsFork' : 'allowsForcedFork' }
  }
  if (second) return { code: 'forks' }
  if (blocked) return { code: 'blocks', line: lineName(blocked) }
  if (value > 0) return { code: 'preparesFork' }
  return ours ? { code: 'threatens', line: lineName(ours) } : { code: 'quiet' }
}
