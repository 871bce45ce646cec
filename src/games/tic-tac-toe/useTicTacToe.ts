import { useSelector } from '@xstate/vue'
import { computed, type Ref } from 'vue'
import { createGameComposable } from '#games/useGame.ts'
import type { CoachEvent, CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { markToMove } from '#machines/tic-tac-toe/round.ts'
import type { Summary } from '#machines/tic-tac-toe/summary.ts'

/** How every component of this game reaches the main chart. */
export const useTicTacToe = createGameComposable<typeof ticTacToeMachine, Summary>(ticTacToeMachine)

/** The coach, a child actor that lives as long as the game. */
export function useCoach(): { coach: Readonly<Ref<CoachSnapshot>>; tellCoach: (event: CoachEvent) => void } {
  const actor = useTicTacToe().snapshot.value.children.coach
  if (!actor) throw new Error('The game has no coach.')
  return { coach: useSelector(actor, (coach) => coach), tellCoach: (event) => actor.send(event) }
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
