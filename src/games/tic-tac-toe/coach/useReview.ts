import { computed, type Ref } from 'vue'
import { toReview, turningPoint, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import type { Variation } from '#machines/tic-tac-toe/coach/types.ts'
import { branch } from '#machines/tic-tac-toe/coach/variation.ts'
import type { CoachEvent } from '#machines/tic-tac-toe/coach/machine.ts'
import { plyAfterUndo } from '#machines/tic-tac-toe/history.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'
import { useCoach, useTicTacToe } from '../useTicTacToe.ts'

interface ReviewState {
  /** The whole game, as it was played. */
  game: Readonly<Ref<GameState>>
  review: Readonly<Ref<Review>>
  isExploring: Readonly<Ref<boolean>>
  /** The game's move that is on show, or that exploring returns to, counted from 1. Setting it goes there. */
  gameMove: Ref<number>
  /** The moves that the list and the arrows go through: the game's own, or those being explored. */
  line: Readonly<Ref<Variation>>
  /** The position on the board. */
  shownGame: Readonly<Ref<GameState>>
  canShow: (move: number) => boolean
  show: (move: number) => void
  /** Plays the first of these moves in the position on show, and tells whether the rules allowed it. */
  tryMoves: (moves: readonly number[]) => boolean
  /** Plays another move in place of the one on show. */
  tryInstead: (square: number) => void
  /** Goes back into the game just before the move on show. */
  retry: () => void
  canRetry: Readonly<Ref<boolean>>
  close: () => void
}

/** Where a review stands, and the ways to move through it. It opens at the move that decided the game. */
export function useReview(): ReviewState {
  const { send, openDialog } = useTicTacToe()
  const { coach, tellCoach } = useCoach()
  const game = computed(() => coach.value.context.game)
  const judged = computed(() => coach.value.context.judgements)
  const review = computed(() => toReview(game.value, judged.value))
  const isExploring = computed(() => coach.value.matches({ reviewing: 'exploring' }))

  const gameMove = computed({
    get: () => coach.value.context.shownMove ?? turningPoint(review.value) ?? review.value.moves.length,
    set(move) {
      if (isExploring.value) tellCoach({ type: 'RETURN' })
      tellCoach({ type: 'SHOW', move })
    },
  })
  const variation = computed(() => coach.value.context.variation)
  const line = computed(() => variation.value ?? { moves: game.value.round.moves, shown: gameMove.value })
  const shownGame = computed(() => {
    const { settings, round } = game.value
    return {
      settings,
      round: { ...round, moves: line.value.moves.slice(0, line.value.shown), resigned: undefined },
    }
  })

  const explore = (variation: Variation): CoachEvent => ({ type: 'EXPLORE', variation })
  const goTo = (move: number): CoachEvent =>
    isExploring.value ? explore({ ...line.value, shown: move }) : { type: 'SHOW', move }

  return {
    game,
    review,
    isExploring,
    gameMove,
    line,
    shownGame,
    canShow: (move) => coach.value.can(goTo(move)),
    show: (move) => tellCoach(goTo(move)),
    tryMoves(moves) {
      const next = branch(line.value, moves)
      const event = next.moves === line.value.moves ? goTo(next.shown) : explore(next)
      const isAllowed = coach.value.can(event)
      tellCoach(event)
      return isAllowed
    },
    tryInstead: (square) =>
      tellCoach(explore(branch({ ...line.value, shown: line.value.shown - 1 }, [square]))),
    retry: () => send({ type: 'UNDO', to: Math.max(0, plyAfterUndo(shownGame.value)) }),
    // A friend has seen the moves of a match, so they cannot be tried again.
    canRetry: computed(() => coach.value.context.source === 'present' && !game.value.round.match),
    close() {
      const { source } = coach.value.context
      tellCoach({ type: 'CLOSE' })
      if (source === 'past') openDialog('pastGames')
    },
  }
}
