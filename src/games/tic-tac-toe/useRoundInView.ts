import type { Reviewed } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import { seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'
import type { Players } from '#machines/tic-tac-toe/players.ts'
import { isShared, type Round } from '#machines/tic-tac-toe/round.ts'
import { useMatch, useScreens, useTicTacToe } from './useTicTacToe.ts'

const NOBODY = seatPlayers(DEFAULT_SETTINGS)

/** Who played a reviewed game, given the players of the open match. */
export const findReviewedPlayers = ({ source, round, players }: Reviewed, inMatch: Players): Players =>
  players ?? (source === 'present' || isShared(round) ? inMatch : NOBODY)

/** The game in view as a dialog opens: the one in a review, with any line that is being explored, or else the table's. */
export function useRoundInView(): Round {
  const review = useScreens().snapshot.value.children.review?.getSnapshot().context
  if (!review) return useTicTacToe().snapshot.value.context.round
  const { round, variation } = review
  return variation ? { ...round, moves: variation.moves, resigned: undefined } : round
}

/** The players of that game. */
export function usePlayersInView(): Players {
  const review = useScreens().snapshot.value.children.review?.getSnapshot().context
  const { players } = useMatch().value
  return review ? findReviewedPlayers(review, players) : players
}
