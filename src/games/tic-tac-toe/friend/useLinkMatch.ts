import { computed, type Ref } from 'vue'
import {
  canTakeBack,
  hasLinkToSend,
  isLinkGame,
  isUnsent,
  markSent,
  startRematch,
  takeBack,
  type LinkGame,
} from '#machines/tic-tac-toe/linkMatch.ts'
import { isOver } from '#machines/tic-tac-toe/round.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

type Question = 'isOver' | 'canSend' | 'mustSend' | 'canUndo'
type Step = 'sendMove' | 'undo' | 'rematch'

/** What the player can do in a match by link. Each step reaches the chart as a LINK event with the game that follows. */
export function useLinkMatch(): Record<Question, Readonly<Ref<boolean>>> & Record<Step, () => void> {
  const { snapshot, send, openDialog } = useTicTacToe()
  const game = computed(() => (isLinkGame(snapshot.value.context) ? snapshot.value.context : undefined))
  const ask = (question: (game: LinkGame) => boolean): Readonly<Ref<boolean>> =>
    computed(() => game.value !== undefined && question(game.value))

  function step(isAllowed: (game: LinkGame) => boolean, next: (game: LinkGame) => LinkGame): void {
    if (game.value && isAllowed(game.value)) send({ type: 'LINK', game: next(game.value) })
  }

  const canSend = ask(hasLinkToSend)
  return {
    isOver: ask(isOver),
    canSend,
    mustSend: ask(isUnsent),
    canUndo: ask(canTakeBack),
    sendMove() {
      step(isUnsent, markSent)
      if (canSend.value) openDialog('sendMove')
    },
    undo: () => step(canTakeBack, takeBack),
    rematch: () => step(isOver, startRematch),
  }
}
