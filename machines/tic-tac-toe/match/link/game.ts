import type { Result } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import {
  byMark,
  NO_SCORE,
  otherMark,
  withShownNames,
  type Mark,
  type Occupant,
  type Player,
  type Players,
  type Score,
} from '../../players.ts'
import { sharedPlayerId, sharedRoundId, toResult, type Finished } from '../../result.ts'
import { isOver, markToMove, newRound, type Round } from '../../round.ts'

/** A match in which every move is sent as a link, as one of its two devices holds it. */
export interface LinkMatch {
  kind: 'link'
  /** The same on both devices. */
  id: string
  board: string
  /** The mark that is played on this device. */
  mark: Mark
  /** What this device calls the friend. It is absent from a match that was stored in format 1, which had none. */
  friendName?: string
  /** How many times that name has been changed, so that tabs can tell which is the latest. */
  renames?: number
  score: Score
  /** The number of the last game that the score includes. */
  scored: number

  /** The present game's number, from 1. The fields below belong to this game. */
  game: number
  first: Mark
  moves: readonly number[]
  assisted?: boolean
  /** The square that ended the game before. Links repeat it, in case the friend never saw that ending. */
  closing?: number
  /** How many moves this game had when its link was last shown. */
  sent?: number
  /** How many unsent moves have been taken back. */
  takebacks?: number
  /** The moves of the next game, if the friend's rematch brought this game's ending, which is shown first. */
  rematch?: readonly number[]
}

const fullId = ({ id }: LinkMatch): string => `link.${id}`

export const newLinkMatch = (
  start: Pick<LinkMatch, 'id' | 'board' | 'mark' | 'game' | 'first'>,
): LinkMatch => ({
  kind: 'link',
  ...start,
  friendName: '',
  score: NO_SCORE,
  scored: start.game - 1,
  moves: [],
})

/** A new match, in which the inviter keeps their mark and moves first. Its id comes from `salt`. */
export function startLinkMatch(board: string, mark: Mark, salt: string): LinkMatch {
  const id = hash(salt).toString(36) + hash(`match ${salt}`).toString(36)
  return newLinkMatch({ id, board, mark, game: 1, first: mark })
}

/** The next game, which the other player begins. Both devices work out the same one, so either or both may ask. */
export function startRematch(match: LinkMatch): LinkMatch {
  const {
    kind,
    id,
    board,
    mark,
    friendName,
    renames,
    score,
    scored,
    game,
    first,
    moves,
    rematch = [],
  } = match
  const next = { game: game + 1, first: otherMark(first), moves: rematch, closing: moves.at(-1) }
  return { kind, id, board, mark, friendName, renames, score, scored, ...next }
}

/** The round for the board. It is not eligible, because the match counts its games by itself. */
export function toLinkRound(match: LinkMatch): Round {
  const { board, mark, game, first, moves, assisted = false } = match
  const seats = byMark<Occupant>(mark, 'person', 'friend')
  return {
    ...newRound({ id: sharedRoundId(fullId(match), game), board, seats, first }),
    moves,
    assisted,
    eligible: false,
  }
}

export function linkPlayers(match: LinkMatch, ownName: string): Players {
  const { mark, friendName = '' } = match
  const own: Player = { id: sharedPlayerId(fullId(match), mark), name: ownName, role: 'you' }
  const friend: Player = {
    id: sharedPlayerId(fullId(match), otherMark(mark)),
    name: friendName,
    role: 'friend',
  }
  return withShownNames(byMark(mark, own, friend))
}

export const linkResult = (match: LinkMatch, ownName: string): Result<Finished> =>
  toResult(toLinkRound(match), linkPlayers(match, ownName), fullId(match))

export const hasEnded = (match: LinkMatch): boolean => isOver(toLinkRound(match))

/** Whether this device had the last word: it made the last move, or asked for a rematch that the friend begins. */
export const hasLinkToSend = (match: LinkMatch): boolean => markToMove(match) !== match.mark

export const isUnsent = (match: LinkMatch): boolean =>
  hasLinkToSend(match) && match.sent !== match.moves.length

export const takeBack = (match: LinkMatch): LinkMatch => ({
  ...match,
  moves: match.moves.slice(0, -1),
  takebacks: (match.takebacks ?? 0) + 1,
})

/** Figures that only grow as a match goes on, the weightiest first. A takeback is one step forward, not one back. */
function progress({ game, moves, takebacks = 0, rematch, sent = -1, renames = 0 }: LinkMatch): number[] {
  // The last square only settles which of two tabs wins, if both have moved in the same instant.
  return [game, moves.length + 2 * takebacks, rematch?.length ?? -1, sent, moves.at(-1) ?? -1, renames]
}

/** Whether the first figure that differs is the greater one. */
export function isFurther(figures: readonly number[], others: readonly number[]): boolean {
  const differences = figures.map((figure, index) => figure - (others[index] ?? 0))
  return (differences.find((difference) => difference !== 0) ?? 0) > 0
}

/** Whether one copy of a match, in the same browser, is further on than another. */
export const isAhead = (match: LinkMatch, other: LinkMatch): boolean =>
  isFurther(progress(match), progress(other))
