import { fromPromise } from 'xstate'
import { recordStorage } from '#actors/recordStorage.ts'
import { workerClient } from '#actors/worker.ts'
import { dailyMachine } from '#machines/tic-tac-toe/daily/machine.ts'
import type { Answer } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { DAILY_OWNER, dailyFormat } from '#machines/tic-tac-toe/daily/records.ts'
import { clock } from './clock.ts'
import type { ProverMessage } from './prover.worker.ts'

const prover = workerClient<ProverMessage, unknown>(
  () => new Worker(new URL('./prover.worker.ts', import.meta.url), { type: 'module' }),
)

/** The daily puzzle's chart with the browser's actors. */
export const daily = dailyMachine.provide({
  actors: {
    clock,
    storage: recordStorage(DAILY_OWNER, dailyFormat),
    answerMove: fromPromise(({ input, signal }) => prover.ask(input, signal) as Promise<Answer>),
    findRightMoves: fromPromise(
      ({ input, signal }) => prover.ask({ puzzle: input }, signal) as Promise<number[]>,
    ),
  },
})
