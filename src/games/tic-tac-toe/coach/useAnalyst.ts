import { useSelector } from '@xstate/vue'
import { computed, onMounted, onUnmounted, shallowRef, watch, type Ref } from 'vue'
import { createActor } from 'xstate'
import {
  analystMachine,
  type AnalystActor,
  type AnalystEvent,
  type AnalystSnapshot,
} from '#machines/tic-tac-toe/coach/analyst.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'
import { fromEngine } from '../engine.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

const machine = analystMachine.provide({ actors: { analyse: fromEngine('analyse', 100) } })

interface Analyst {
  /** It is undefined until the position can be seen. */
  analyst: Readonly<Ref<AnalystSnapshot | undefined>>
  tellAnalyst: (event: AnalystEvent) => void
}

/** Gives each position that is shown an analyst of its own. Stopping the last one ends its worker. */
export function useAnalyst(game: Readonly<Ref<GameState>>): Analyst {
  const { isActive } = useTicTacToe()
  // No search begins behind a dialog, or in the still pictures of the statechart's history.
  const position = computed<string | undefined>((previous) => {
    const current = `${game.value.settings.board} ${game.value.round.moves.join()}`
    return isActive.value || current === previous ? current : undefined
  })

  const actor = shallowRef<AnalystActor>()
  watch(
    position,
    (current, _, onCleanup) => {
      const input = { board: game.value.settings.board, moves: game.value.round.moves }
      const started = current ? createActor(machine, { input }).start() : undefined
      actor.value = started
      onCleanup(() => started?.stop())
    },
    { immediate: true },
  )

  const tellAnalyst = (event: AnalystEvent): void => actor.value?.send(event)
  // A forgotten tab must not drain a battery.
  function stopIfHidden(): void {
    if (document.hidden) tellAnalyst({ type: 'STOP' })
  }
  onMounted(() => document.addEventListener('visibilitychange', stopIfHidden))
  onUnmounted(() => document.removeEventListener('visibilitychange', stopIfHidden))

  return { analyst: useSelector(actor, (snapshot) => snapshot), tellAnalyst }
}
