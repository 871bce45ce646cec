import { computed, type Ref } from 'vue'
import { useChild, type Child } from '#games/useChild.ts'
import { findToday } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { Day } from '#machines/tic-tac-toe/daily/days.ts'
import type { DailyActor } from '#machines/tic-tac-toe/daily/machine.ts'
import type { Puzzles } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { listSolves } from '#machines/tic-tac-toe/daily/records.ts'
import { findStreak, type Streak } from '#machines/tic-tac-toe/daily/streak.ts'
import { useScreens } from '../useTicTacToe.ts'

interface Daily extends Child<DailyActor> {
  /** The day of the puzzle on the screen. */
  day: Readonly<Ref<Day>>
  today: Readonly<Ref<Day>>
  streak: Readonly<Ref<Streak>>
  puzzles: Readonly<Ref<Puzzles>>
}

/** The daily puzzle's actor, with what its screen selects from it. */
export function useDaily(): Daily {
  const screens = useScreens()
  const { snapshot, send } = useChild(() => screens.snapshot.value.children.daily)
  return {
    snapshot,
    send,
    day: computed(() => snapshot.value.context.attempt.day),
    puzzles: computed(() => snapshot.value.context.puzzles),
    today: computed(() => findToday(snapshot.value.context.now)),
    streak: computed(() => {
      const { records, now, attempt } = snapshot.value.context
      return findStreak(listSolves(records), now, [attempt, ...Object.values(records)])
    }),
  }
}
