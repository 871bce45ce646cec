import { searchBoard } from '../opponent/choose.ts'
import { chanceOf } from '../opponent/search.ts'
import { bestOf, verdicts } from '../opponent/solver.ts'
import type { Question } from '../round.ts'
import { isSolved, rulesOf } from '../rules/boards.ts'
import { sideToMove } from '../rules/types.ts'
import type { Judgement } from './advice.ts'

export function judge(question: Question, isTimeUp: () => boolean): Judgement {
  const { board, moves } = question
  const rules = rulesOf(board)
  const { outcome } = rules.after(moves)
  if (outcome) return { chance: outcome.winner === null ? 0.5 : 1 - outcome.winner }
  const forFirst = (chance: number): number => (sideToMove(moves) === 0 ? chance : 1 - chance)
  if (isSolved(rules)) {
    const { square, value } = bestOf(verdicts(rules, moves))
    return { chance: forFirst((value + 1) / 2), best: square }
  }
  const { square, score } = searchBoard({ ...question, level: 'best' }, isTimeUp)
  return { chance: forFirst(chanceOf(score)), best: square }
}
