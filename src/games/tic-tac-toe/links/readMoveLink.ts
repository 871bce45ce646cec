import type { LinkEvents } from '#games/defineGame.ts'
import { t } from '../text/friend-link.ts'
import type { TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { isAhead, isLinkGame, resumeMatch, type LinkGame } from '#machines/tic-tac-toe/linkMatch.ts'
import { MoveLinkError, parseMoveLink } from '#machines/tic-tac-toe/moveLink.ts'
import { displacesGame, joinMatch, receiveLink } from '#machines/tic-tac-toe/receiveLink.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'
import { findMatch } from '../friend/matches.ts'

/** The furthest that this browser knows a match. Where storage fails, the tab may know more than the record. */
async function findKnown(id: string, present: GameState): Promise<LinkGame | undefined> {
  const own = isLinkGame(present) && present.round.match.id === id ? present : undefined
  const kept = await findMatch(id)
  const known = kept && isLinkGame(kept) && (!own || isAhead(kept, own)) ? kept : own
  return known && resumeMatch(known, present)
}

/** What the link of a move asks of the present game. Throws an error that says what is wrong with the link. */
export async function readMoveLink(field: string, present: GameState): Promise<LinkEvents<TicTacToeEvent>> {
  try {
    const link = parseMoveLink(field)
    const known = await findKnown(link.id, present)
    const { ended, game, note } = known ? receiveLink(link, known) : joinMatch(link, present.settings)
    return {
      events: (ended ? [ended, game] : [game]).map((game) => ({ type: 'LINK', game })),
      replacesRound: displacesGame(link, present),
      note: note && (() => t(`note.${note}`)),
    }
  } catch (cause) {
    // These faults are worded here, and not by `describeError`, to keep their sentences out of the first load.
    throw cause instanceof MoveLinkError ? new Error(t(`fault.${cause.fault.code}`), { cause }) : cause
  }
}
