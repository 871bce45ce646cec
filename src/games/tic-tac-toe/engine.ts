import { fromPromise, type PromiseActorLogic } from 'xstate'
import { workerClient } from '#actors/worker.ts'
import type { MoveRequest } from '#machines/tic-tac-toe/round.ts'
import type { EngineMessage, Jobs } from './engine.worker.ts'

type Answer<Job extends keyof Jobs> = ReturnType<Jobs[Job]>

const client = workerClient<EngineMessage, unknown>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
)

/** An actor that runs one of the worker's jobs for at most `ms` milliseconds. Stopping it ends the search. */
export const fromEngine = <Job extends keyof Jobs>(
  job: Job,
  ms: number,
): PromiseActorLogic<Answer<Job>, MoveRequest> =>
  fromPromise(({ input, signal }) => client.ask({ job, request: input, ms }, signal) as Promise<Answer<Job>>)
