import { fromPromise, type PromiseActorLogic } from 'xstate'
import { workerClient } from '#actors/worker.ts'
import type { Answer, EngineMessage, Job, Request } from './engine.worker.ts'

const client = workerClient<EngineMessage, unknown>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
)

/** An actor that runs one of the worker's jobs for about `ms` milliseconds. Stopping it ends the search. */
export const fromEngine = <Name extends Job>(
  job: Name,
  ms: number,
): PromiseActorLogic<Answer<Name>, Request<Name>> =>
  fromPromise(({ input, signal }) => client.ask({ job, request: input, ms }, signal) as Promise<Answer<Name>>)
