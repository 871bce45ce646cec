import { computed, type Ref } from 'vue'
import { useChild, type Child } from '#games/useChild.ts'
import { toReview, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import {
  findGameMove,
  findLine,
  type ReviewActor,
  type ReviewEvent,
} from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import type { Variation } from '#machines/tic-tac-toe/coach/types.ts'
import { branch } from '#machines/tic-tac-toe/coach/variation.ts'
import type { Players } from '#machines/tic-tac-toe/players.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { findReviewedPlayers } from '../useRoundInView.ts'
import { useMatch, useScreens } from '../useTicTacToe.ts'

interface ReviewState extends Child<ReviewActor> {
  /** The whole game, as it was played. */
  round: Readonly<Ref<Round>>
  players: Readonly<Ref<Players>>
  review: Readonly<Ref<Review>>
  isExploring: Readonly<Ref<boolean>>
  /** The game's move that is on show, or that exploring returns to, counted from 1. Setting it goes there. */
  gameMove: Ref<number>
  /** The moves that the list and the arrows go through: the game's own, or those being explored. */
  line: Readonly<Ref<Variation>>
  /** The position on the board. */
  shownRound: Readonly<Ref<Round>>
  /** The event that shows a move of that line. */
  toShow: (move: number) => ReviewEvent
  /** The event that plays the first of these moves in the position on show. */
  toTry: (moves: readonly number[]) => ReviewEvent
  /** The event that plays another move in place of the one on show. */
  toTryInstead: (square: number) => ReviewEvent
}

const explore = (variation: Variation): ReviewEvent => ({ type: 'EXPLORE', variation })

/** The review's actor, with what its screen selects from it. */
export function useReview(): ReviewState {
  const screens = useScreens()
  const match = useMatch()
  const { snapshot, send } = useChild(() => screens.snapshot.value.children.review)
  const context = computed(() => snapshot.value.context)
  const round = computed(() => context.value.round)
  const judged = computed(() => context.value.judgements)
  const isExploring = computed(() => snapshot.value.matches('exploring'))
  const line = computed(() => findLine(context.value))

  const toShow = (move: number): ReviewEvent =>
    isExploring.value ? explore({ ...line.value, shown: move }) : { type: 'SHOW', move }

  return {
    snapshot,
    send,
    round,
    players: computed(() => findReviewedPlayers(context.value, match.value.players)),
    review: computed(() => toReview(round.value, judged.value)),
    isExploring,
    gameMove: computed({
      get: () => findGameMove(context.value),
      set(move) {
        if (isExploring.value) send({ type: 'RETURN' })
        send({ type: 'SHOW', move })
      },
    }),
    line,
    shownRound: computed(() => ({
      ...round.value,
      moves: line.value.moves.slice(0, line.value.shown),
      resigned: undefined,
    })),
    toShow,
    toTry(moves) {
      const next = branch(line.value, moves)
      return next.moves === line.value.moves ? toShow(next.shown) : explore(next)
    },
    toTryInstead: (square) => explore(branch({ ...line.value, shown: line.value.shown - 1 }, [square])),
  }
}
