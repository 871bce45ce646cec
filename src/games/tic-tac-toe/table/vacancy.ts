import type { Match } from '#machines/tic-tac-toe/match/types.ts'
import { countGames, MARKS, type Mark } from '#machines/tic-tac-toe/players.ts'
import { hasMoved, type Round } from '#machines/tic-tac-toe/round.ts'

/**
 * The second player's seat, for as long as nothing shows that anyone sits there: no name, no move in this round,
 * and no game that the two have gone on from in this visit.
 */
export function findVacantSeat(
  { round, roundsBegun }: { round: Round; roundsBegun: number },
  { players, score }: Match,
): Mark | undefined {
  if (round.undone.length > 0 || (roundsBegun > 0 && countGames(score) > 0)) return undefined
  return MARKS.find(
    (mark) => players[mark].role === 'second' && !players[mark].name && !hasMoved(round, mark),
  )
}
