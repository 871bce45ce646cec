import { useMachine } from '@xstate/vue'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import { fromPromise } from 'xstate'
import { dailyStorage } from '#actors/dailyStorage.ts'
import { workerClient } from '#actors/worker.ts'
import { findToday } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { Day } from '#machines/tic-tac-toe/daily/days.ts'
import { dailyMachine, type DailySnapshot } from '#machines/tic-tac-toe/daily/machine.ts'
import type { Answer } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { listSolves } from '#machines/tic-tac-toe/daily/records.ts'
import type { DailyEvent } from '#machines/tic-tac-toe/daily/setup.ts'
import { findStreak, type Streak } from '#machines/tic-tac-toe/daily/streak.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import { clock, readClock } from './clock.ts'
import type { ProverMessage } from './prover.worker.ts'

const prover = workerClient<ProverMessage, unknown>(
  () => new Worker(new URL('./prover.worker.ts', import.meta.url), { type: 'module' }),
)

const machine = dailyMachine.provide({
  actors: {
    clock,
    storage: dailyStorage,
    answerMove: fromPromise(({ input, signal }) => prover.ask(input, signal) as Promise<Answer>),
    findWinningMoves: fromPromise(
      ({ input, signal }) => prover.ask({ puzzle: input }, signal) as Promise<number[]>,
    ),
  },
})

interface Daily {
  snapshot: Readonly<Ref<DailySnapshot>>
  send: (event: DailyEvent) => void
  /** The day of the puzzle on the screen. */
  day: Readonly<Ref<Day>>
  today: Readonly<Ref<Day>>
  streak: Readonly<Ref<Streak>>
}

const DAILY: InjectionKey<Daily> = Symbol('daily')

/** Runs the daily puzzle's chart for as long as the calling component lives. */
export function provideDaily(): Daily {
  const { snapshot, send, actorRef } = useMachine(machine, { input: { now: readClock() } })
  const { playCue } = useTicTacToe()
  actorRef.on('cue', ({ cue }) => playCue(cue))

  const daily: Daily = {
    snapshot,
    send,
    day: computed(() => snapshot.value.context.attempt.day),
    today: computed(() => findToday(snapshot.value.context.now)),
    streak: computed(() => {
      const { records, now, attempt } = snapshot.value.context
      return findStreak(listSolves(records), now, [attempt, ...Object.values(records)])
    }),
  }
  provide(DAILY, daily)
  return daily
}

export function useDaily(): Daily {
  const daily = inject(DAILY)
  if (!daily) throw new Error('This component works only inside DailyDialog.vue.')
  return daily
}
