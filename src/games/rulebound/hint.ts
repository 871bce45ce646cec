import type { SearchResult } from '#machines/rulebound/engine/search.ts'
import type { Problem } from '#machines/rulebound/engine/solver.ts'
import { currentPosition } from '#machines/rulebound/history.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import type { Context } from '#machines/rulebound/session.ts'
import { workerClient } from '#actors/worker.ts'

const LIMITS = { ms: 5000, bytes: 100_000_000 }

const client = workerClient<Problem, SearchResult>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
)

/** The last hint's line is passed back, so that one hint after another keeps to one plan. */
export function askSolver(context: Context, signal: AbortSignal): Promise<SearchResult> {
  const { level, hint } = context
  const known = [level.solution ?? '', hint?.verdict.type === 'solved' ? hint.line + hint.verdict.moves : '']
  return client.ask(
    { board: getBoard(level), things: currentPosition(context).things, known, ...LIMITS },
    signal,
  )
}
