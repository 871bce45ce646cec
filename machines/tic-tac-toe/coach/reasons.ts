import { bestVerdict, verdicts, type Verdict } from '../opponent/solver.ts'
import { otherSide, sideToMove, type Rules } from '../rules/types.ts'
import { findThreats } from './lines.ts'
import type { LineName, Reason } from './types.ts'

const LINE_NAMES: Partial<Record<string, LineName>> = {
  '012': 'topRow',
  '345': 'middleRow',
  '678': 'bottomRow',
  '036': 'leftColumn',
  '147': 'middleColumn',
  '258': 'rightColumn',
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

  // A move is measured against the best that there was, and not only by what it does.
  const best = bestVerdict(verdicts(rules, moves))
  if (best.value > 0 && value === 0) return { code: 'missesWin' }
  if (best.plies === 1 && value > 0) return { code: 'delaysWin' }
  if (rules.id === 'misere') return misereReason(value)

  const blocked = findThreats(rules, before, otherSide(side)).get(square)
  const [ours, second] = findThreats(rules, squares, side).values()
  const [theirs] = findThreats(rules, squares, otherSide(side)).values()
  if (theirs) return blocked ? { code: 'blocksOnlyOne' } : { code: 'leavesOpen', line: lineName(theirs) }
  if (value < 0) {
    if (blocked) return { code: 'blocksTooLate', line: lineName(blocked) }
    return { code: plies === 4 ? 'allowsFork' : 'allowsForcedFork' }
  }
  if (second) return { code: 'forks' }
  if (blocked) return { code: 'blocks', line: lineName(blocked) }
  if (value > 0) return { code: 'preparesFork' }
  return ours ? { code: 'threatens', line: lineName(ours) } : { code: 'quiet' }
}
