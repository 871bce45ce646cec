import { computed, type Ref } from 'vue'
import { t } from '#locales/coach.ts'
import { describeComment } from '#locales/describe/coach.ts'
import { describeLastMove } from '#locales/describe/tic-tac-toe.ts'
import { commentOn, reviewAdvice, turningPoint, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import { plyAfterUndo, roundAt } from '#machines/tic-tac-toe/history.ts'
import { markForSide, type GameState } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { otherSide, sideToMove } from '#machines/tic-tac-toe/rules/types.ts'
import type { BoardNotes } from '../board/position.ts'
import { useCoach, useTicTacToe } from '../useTicTacToe.ts'
import { toBoardNotes } from './advice.ts'

interface ReviewState {
  review: Readonly<Ref<Review>>
  isAnalysing: Readonly<Ref<boolean>>
  /** The move on show, counted from 1. Setting it tells the coach. */
  shownMove: Ref<number>
  /** The game as it stood after that move. */
  shownGame: Readonly<Ref<GameState>>
  notes: Readonly<Ref<BoardNotes>>
  hasFailed: Readonly<Ref<boolean>>
  /** Has the coach go on after a failure. */
  resume: () => void
  heading: Readonly<Ref<string>>
  comment: Readonly<Ref<string>>
  canStep: (by: number) => boolean
  step: (by: number) => void
  /** Goes back into the game just before the move on show. */
  retry: () => void
  canRetry: Readonly<Ref<boolean>>
  close: () => void
}

/** What the review screen shows and does. It opens at the move that decided the game. */
export function useReview(): ReviewState {
  const { send } = useTicTacToe()
  const { coach, tellCoach } = useCoach()
  const game = computed(() => coach.value.context.game)

  const review = computed(() => ({
    rules: rulesFor(game.value.settings.board),
    moves: game.value.round.moves,
    judgements: coach.value.context.judgements,
  }))
  const shownMove = computed({
    get: () => coach.value.context.shownMove ?? turningPoint(review.value) ?? review.value.moves.length,
    set: (move) => tellCoach({ type: 'SHOW', move }),
  })
  const shownGame = computed(() => ({ ...game.value, round: roundAt(game.value.round, shownMove.value) }))
  const hasFailed = computed(() => coach.value.matches({ reviewing: 'failed' }))

  return {
    review,
    shownMove,
    shownGame,
    isAnalysing: computed(() => coach.value.matches({ reviewing: 'analysing' })),
    notes: computed(() => {
      const { round } = shownGame.value
      const mover = markForSide(round, otherSide(sideToMove(round.moves)))
      return toBoardNotes(reviewAdvice(review.value, shownMove.value), round, mover)
    }),
    hasFailed,
    resume: () => tellCoach({ type: 'RETRY' }),
    heading: computed(() =>
      shownMove.value === 0
        ? t('review.emptyBoard')
        : t('review.move', { move: shownMove.value, played: describeLastMove(shownGame.value) }),
    ),
    comment: computed(() => {
      if (hasFailed.value) return t('review.failed')
      const comment = commentOn(review.value, shownMove.value)
      return comment ? describeComment(review.value.rules, comment) : ''
    }),
    canStep: (by) => coach.value.can({ type: 'SHOW', move: shownMove.value + by }),
    step: (by) => void (shownMove.value += by),
    retry: () => send({ type: 'UNDO', to: Math.max(0, plyAfterUndo(shownGame.value)) }),
    canRetry: computed(() => coach.value.context.source === 'present' && !game.value.round.match),
    close: () => tellCoach({ type: 'CLOSE' }),
  }
}
