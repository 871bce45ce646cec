import type { Round } from '#machines/tic-tac-toe/round.ts'
import { useScreens, useTicTacToe } from './useTicTacToe.ts'

/** The game in view as a dialog opens: the one in a review, with any line that is being explored, or else the table's. */
export function useRoundInView(): Round {
  const review = useScreens().snapshot.value.children.review?.getSnapshot().context
  if (!review) return useTicTacToe().snapshot.value.context.round
  return { ...review.round, moves: review.variation?.moves ?? review.round.moves }
}
