import type { Verdict } from '../opponent/solver.ts'
import { freeSquares, lineThrough } from '../rules/grid.ts'
import { otherSide, sideToMove, type Position, type Rules, type Side } from '../rules/types.ts'

const LINE_NAMES: Partial<Record<string, string>> = {
  '012': 'the top row',
  '345': 'the middle row',
  '678': 'the bottom row',
  '036': 'the left column',
  '147': 'the middle column',
  '258': 'the right column',
}

/** The free squares that would complete a line for this side, each with its line. */
export function threatsOf(rules: Rules, squares: Position['squares'], side: Side): Map<number, number[]> {
  return new Map(
    freeSquares(squares).flatMap((square) => {
      const line = lineThrough(rules, squares.with(square, side), square)
      return line ? [[square, line] as const] : []
    }),
  )
}

const nameOf = (line: number[] = []): string => LINE_NAMES[line.join('')] ?? 'the diagonal'

/** Why a move on a 3 x 3 board leads where it does, as a phrase that follows the square's name. */
export function reasonFor(rules: Rules, moves: readonly number[], { square, value, plies }: Verdict): string {
  const side = sideToMove(moves)
  const before = rules.after(moves).squares
  const { squares, outcome } = rules.after([...moves, square])
  if (outcome) return outcome.winner === null ? 'fills the board' : `completes ${nameOf([...outcome.line])}`
  if (rules.id === 'misere') {
    return value > 0
      ? 'runs them out of safe squares'
      : value < 0
        ? 'runs out of safe squares'
        : 'keeps safe squares in hand'
  }

  const blocked = threatsOf(rules, before, otherSide(side)).get(square)
  const ours = [...threatsOf(rules, squares, side).values()]
  const [theirs] = threatsOf(rules, squares, otherSide(side)).values()
  if (theirs) return blocked ? 'blocks only one of two threats' : `leaves ${nameOf(theirs)} open`
  if (value < 0) {
    if (blocked) return `blocks ${nameOf(blocked)}, too late`
    return plies === 4 ? 'allows two threats at once' : 'lets them force a double threat'
  }
  if (ours.length > 1) return 'makes two threats at once'
  if (blocked) return `blocks ${nameOf(blocked)}`
  if (value > 0) return 'sets up a double threat'
  return ours.length > 0 ? `threatens ${nameOf(ours[0])}` : 'gives nothing away'
}
