import { useSelector } from '@xstate/vue'
import { computed, type Ref } from 'vue'
import { useChild, type Child } from '#games/useChild.ts'
import { createGameComposable } from '#games/useGame.ts'
import type { CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import type { MatchActor } from '#machines/tic-tac-toe/match/machine.ts'
import { selectMatch, type CurrentActor } from '#machines/tic-tac-toe/match/select.ts'
import type { Match } from '#machines/tic-tac-toe/match/types.ts'
import { markToMove } from '#machines/tic-tac-toe/round.ts'
import type { ScreensActor } from '#machines/tic-tac-toe/screens/machine.ts'
import type { Summary } from '#machines/tic-tac-toe/summary.ts'

/** How every component of this game reaches the main chart. */
export const useTicTacToe = createGameComposable<typeof ticTacToeMachine, Summary>(ticTacToeMachine)

export function useCoach(): Readonly<Ref<CoachSnapshot>> {
  const { snapshot } = useTicTacToe()
  return useChild(() => snapshot.value.children.coach).snapshot
}

export function useScreens(): Child<ScreensActor> {
  const { snapshot } = useTicTacToe()
  return useChild(() => snapshot.value.children.screens)
}

/** The actor that holds the settings, and opens one match or another. */
export function useMatchActor(): Child<MatchActor> {
  const { snapshot } = useTicTacToe()
  return useChild(() => snapshot.value.children.match)
}

/** The actor of the open match, whichever kind that is. */
export function useCurrentMatch(): Child<CurrentActor> {
  const { snapshot } = useMatchActor()
  return useChild(() => snapshot.value.children.current)
}

/** The players and the score of the open match. */
export function useMatch(): Readonly<Ref<Match>> {
  const { snapshot } = useCurrentMatch()
  return computed(() => selectMatch(snapshot.value))
}

/** The seat whose turn it is. */
export function useSeat(): {
  isThinking: Readonly<Ref<boolean>>
  hasFailed: Readonly<Ref<boolean>>
  retry: () => void
} {
  const { snapshot } = useTicTacToe()
  const actor = computed(() => snapshot.value.children[`seat${markToMove(snapshot.value.context.round)}`])
  return {
    isThinking: useSelector(actor, (seat) => seat?.hasTag('thinking') ?? false),
    hasFailed: useSelector(actor, (seat) => seat?.matches('failed') ?? false),
    retry: () => actor.value?.send({ type: 'RETRY' }),
  }
}
