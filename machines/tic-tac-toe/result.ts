import type { Result } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import { parseMoves } from './notation.ts'
import { isLevel, type Mark, type Occupant, type Player, type Players } from './players.ts'
import { findWinner, newRound, writeMoves, type Round } from './round.ts'
import { rulesFor } from './rules/boards.ts'

/** A finished round as it is stored, with the players who held X and O. */
export interface Finished extends Players {
  board: string
  first: Mark
  moves: string
  winner: Mark | null
  assisted: boolean
  resigned?: Mark
  /** The match that it belongs to, if that was played on two devices. */
  match?: string
}

/** A round of a shared match has the same id wherever it is opened, and so is recorded once. */
export const sharedRoundId = (match: string, game: number): string => `${match}.${game}`

/** The id of the player who holds a mark in a shared match, where marks never change. Both devices agree on it. */
export const sharedPlayerId = (match: string, mark: Mark): string => `${match}.${mark}`

export function toResult(round: Round, { X, O }: Players, match?: string): Result<Finished> {
  const { id, board, first, assisted, resigned } = round
  const moves = writeMoves(round)
  const winner = findWinner(round)
  return {
    // A round restored in two places is one game if it ends the same way, and two if it does not.
    // A shared match has only one history.
    id: match ? id : `${id}.${hash(moves).toString(36)}`,
    data: {
      board,
      first,
      moves,
      X,
      O,
      winner,
      assisted,
      ...(resigned && { resigned }),
      ...(match && { match }),
    },
  }
}

const toOccupant = ({ role }: Player): Occupant => (role === 'friend' || isLevel(role) ? role : 'person')

/** The round as it stood when it ended. It has been counted already, and can never count again. */
export function replayResult({ id, data }: Result<Finished>): Round {
  const { board, first, X, O, assisted, resigned } = data
  return {
    ...newRound({ id, board, first, seats: { X: toOccupant(X), O: toOccupant(O) } }),
    moves: parseMoves(rulesFor(board), data.moves),
    assisted,
    eligible: false,
    recorded: data.moves,
    resigned,
  }
}
