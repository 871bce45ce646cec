import { fromPromise } from 'xstate'
import { workerClient } from '#actors/worker.ts'
import type { SearchResult } from '#machines/rulebound/engine/search.ts'
import type { Problem } from '#machines/rulebound/engine/solver.ts'
import type { HintRequest } from '#machines/rulebound/hint.ts'

const LIMITS = { ms: 5000, bytes: 100_000_000 }

const client = workerClient<Problem, SearchResult>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
)

/** An actor that looks for a win in a worker. Stopping it ends the search. */
export const solver = fromPromise<SearchResult, HintRequest>(({ input, signal }) =>
  client.ask({ ...input, ...LIMITS }, signal),
)
