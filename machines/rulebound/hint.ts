import type { SearchResult } from './engine/search.ts'
import type { Problem } from './engine/solver.ts'
import { currentPosition, type Play } from './history.ts'
import { getBoard } from './rules/level.ts'

export interface Hint {
  result: SearchResult
  /** The moves that had been played when the hint was asked for. */
  after: string
}

/** What the solver is asked. Whoever provides the solver adds its limits of time and memory. */
export type HintRequest = Pick<Problem, 'board' | 'things' | 'known'>

/** The solver is told the last hint's winning line, so that one hint after another keeps to one plan. */
export function toHintRequest(play: Play, lastHint: Hint | null): HintRequest {
  const lastPlan = lastHint?.result.type === 'solved' ? lastHint.after + lastHint.result.moves : ''
  return {
    board: getBoard(play.level),
    things: currentPosition(play).things,
    known: [play.level.solution ?? '', lastPlan],
  }
}
