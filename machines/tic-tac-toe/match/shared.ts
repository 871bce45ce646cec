import type { Players } from '../players.ts'
import { isOver, nextMover, type Round } from '../round.ts'
import { isAhead, isUnsent, linkPlayers, toLinkRound, type LinkMatch } from './link/game.ts'
import { hasFreeSeat, livePlayers, toLiveRound, type LiveMatch } from './live/place.ts'

/** A match with a friend on another device. It belongs to the person, so any tab can open it. */
export type SharedMatch = LinkMatch | LiveMatch

export interface StoreCommand {
  type: 'STORE'
  match: SharedMatch
}

/** Another tab's copy of the match. */
export interface StoredCopy<Kind extends SharedMatch = SharedMatch> {
  type: 'STORED_COPY'
  match: Kind
}

export const sharedId = (match: SharedMatch): string => (match.kind === 'link' ? match.id : match.room.id)

/** Whether this device plays or watches in a room that is still there. Every way out of such a match asks first. */
export const isLive = (match: SharedMatch | undefined): boolean => match?.kind === 'live' && !match.isGone

export const toSharedRound = (match: SharedMatch): Round =>
  match.kind === 'link' ? toLinkRound(match) : toLiveRound(match)

export const sharedPlayers = (match: SharedMatch): Players =>
  match.kind === 'link' ? linkPlayers(match, '') : livePlayers(match)

/**
 * Whether one copy of a match must not be replaced by another. A live match is put right by its server, so there only
 * the seat's token matters: two tabs that open an invitation at once may get a seat and a watcher's place.
 */
export function outranks(match: SharedMatch, other: SharedMatch): boolean {
  if (match.kind === 'link' && other.kind === 'link') return isAhead(match, other)
  return match.mark !== null && other.mark === null
}

type Standing = 'yourTurn' | 'unsent' | 'theirTurn' | 'invited' | 'challenged'

/** What a match is waiting for, as this device last knew. It is undefined if nothing is under way in it. */
export function findStanding(match: SharedMatch): Standing | undefined {
  if (match.mark === null) return undefined
  const round = toSharedRound(match)
  if (match.kind === 'link') {
    if (isUnsent(match)) return 'unsent'
    if (match.rematch) return 'challenged'
    // Nothing has been put into a match with no move and no name.
    if (match.game === 1 && match.moves.length === 0 && !match.friendName) return undefined
  } else {
    const { request } = match.room
    if (match.isGone) return undefined
    if (match.unconfirmed.length > 0) return 'unsent'
    if (hasFreeSeat(match)) return 'invited'
    if (request?.kind === 'rematch') return request.by === match.mark ? 'theirTurn' : 'challenged'
  }
  if (isOver(round)) return undefined
  return nextMover(round) === 'person' ? 'yourTurn' : 'theirTurn'
}
