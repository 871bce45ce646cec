import { searchBoard } from '../opponent/choose.ts'
import { winChance } from '../opponent/search.ts'
import { bestVerdict, verdicts } from '../opponent/solver.ts'
import type { MoveRequest } from '../round.ts'
import { isSolved, rulesFor } from '../rules/boards.ts'
import { sideToMove } from '../rules/types.ts'
import type { Judgement } from './types.ts'

export function judge(request: MoveRequest, isTimeUp: () => boolean): Judgement {
  const { board, moves } = request
  const rules = rulesFor(board)
  const { outcome } = rules.after(moves)
  if (outcome) return { chance: outcome.winner === null ? 0.5 : 1 - outcome.winner }
  const forFirst = (chance: number): number => (sideToMove(moves) === 0 ? chance : 1 - chance)
  if (isSolved(rules)) {
    const { square, value } = bestVerdict(verdicts(rules, moves))
    return { chance: forFirst((value + 1) / 2), best: square }
  }
  const { square, score } = searchBoard({ ...request, level: 'best' }, isTimeUp)
  return { chance: forFirst(winChance(score)), best: square }
}
