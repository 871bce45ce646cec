import { explainMove, findThreats, toLines } from '../coach/lines.ts'
import type { Line } from '../coach/types.ts'
import { bestVerdict, verdicts } from '../opponent/solver.ts'
import { classic } from '../rules/boards.ts'
import { otherSide, sideToMove, type Side } from '../rules/types.ts'
import { listSuggestions } from './answers.ts'

type Moves = readonly number[]

/** What is drawn on the board in place of words. */
export interface Drawing {
  lines: Line[]
  /** The squares on which the opponent would win or fork. */
  dangers: number[]
}

export const BLANK: Drawing = { lines: [], dangers: [] }

/** Every line that is one mark short, as it looks to the learner. */
export function drawThreats(moves: Moves, learner: Side): Drawing {
  const { squares, outcome } = classic.after(moves)
  if (outcome) return BLANK
  const them = otherSide(learner)
  const theirs = findThreats(classic, squares, them)
  return {
    lines: [
      ...toLines('attack', learner, findThreats(classic, squares, learner)),
      ...toLines('threat', them, theirs),
    ],
    dangers: [...theirs.keys()],
  }
}

/** The opponent's fork that this move prevents, or all their forks if it deals with them in another way. */
function drawTheirForks(moves: Moves, move: number): Drawing {
  const { squares, legal } = classic.after(moves)
  const them = otherSide(sideToMove(moves))
  const all = legal
    .map((square) => ({ square, threats: findThreats(classic, squares.with(square, them), them) }))
    .filter(({ threats }) => threats.size > 1)
  const prevented = all.filter(({ square }) => square === move)
  const forks = prevented.length > 0 ? prevented : all
  return {
    lines: forks.flatMap(({ threats }) => toLines('fork', them, threats)),
    dangers: forks.map(({ square }) => square),
  }
}

/** Why the side to move should play a right move: a line to finish or to block, a fork to make or one to stop. */
export function drawClue(moves: Moves, square = listSuggestions(moves)[0] ?? 0): Drawing {
  const { value } = bestVerdict(verdicts(classic, moves))
  const lines = explainMove(classic, moves, square)
  const dangers = lines.filter(({ kind }) => kind === 'threat').map(({ gap }) => gap)
  return value > 0 || dangers.length > 0 ? { lines, dangers } : drawTheirForks(moves, square)
}
