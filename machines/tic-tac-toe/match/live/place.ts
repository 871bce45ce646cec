import type { Result } from '#machines/core/game.ts'
import {
  NAME_LIMIT,
  otherMark,
  withShownNames,
  type Mark,
  type Occupant,
  type Player,
  type Players,
} from '../../players.ts'
import { sharedPlayerId, sharedRoundId, toResult, type Finished } from '../../result.ts'
import { newRound, nextMover, type Round } from '../../round.ts'
import type { Instruction } from '../types.ts'
import type { Command, Room } from './protocol.ts'
import { applyCommand, findEnding } from './room.ts'

/** This device's place in a room. The round on the board, the players and the score are derived from it. */
export interface LiveMatch {
  kind: 'live'
  /** The secret that holds this device's seat. */
  token: string
  /** A watcher has none, and nor has a visitor who is not yet seated. */
  mark: Mark | null
  /** The room as the server last gave it. */
  room: Room
  /** What this device has done that the room does not show yet, oldest first. */
  unconfirmed: readonly Command[]
  /** The number of the last game whose result this device has stored. */
  recorded: number
  /** The server has said that it no longer has the room. */
  isGone?: boolean
}

/** What a player asks of the room. Each is sent until the room shows it. */
export type RequestEvent =
  | { type: 'RESIGN' }
  | { type: 'ASK_TAKEBACK' }
  | { type: 'ANSWER_TAKEBACK'; isAllowed: boolean }
  | { type: 'REMATCH' }

const fullId = ({ room }: LiveMatch): string => `live.${room.id}`

export const newLiveMatch = (room: Room, token: string, mark: Mark | null): LiveMatch => ({
  kind: 'live',
  token,
  mark,
  room,
  unconfirmed: [],
  recorded: 0,
})

/** The player's name as a room takes it. */
export const fitName = (name: string): string => name.slice(0, NAME_LIMIT)

/** Runs the commands through the room's own rules, and leaves out those that are done, overtaken or not allowed. */
function foresee({ room, mark, unconfirmed }: LiveMatch): { expected: Room; remaining: Command[] } {
  let expected = room
  const remaining: Command[] = []
  for (const command of unconfirmed) {
    const next = mark ? applyCommand(expected, mark, command) : expected
    if (typeof next === 'string' || next === expected) continue
    expected = next
    remaining.push(command)
  }
  return { expected, remaining }
}

/** The room as it will be once it has taken everything that this device has sent. */
export const expectedRoom = (match: LiveMatch): Room => foresee(match).expected

/** The match with those of these commands that would still change the room. */
export const withUnconfirmed = (match: LiveMatch, commands: readonly Command[]): LiveMatch => ({
  ...match,
  unconfirmed: foresee({ ...match, unconfirmed: commands }).remaining,
})

export const hasFriend = ({ room, mark }: LiveMatch): boolean =>
  mark !== null && room.names[otherMark(mark)] !== null

export function toCommand(match: LiveMatch, event: RequestEvent): Command {
  const { game } = match.room
  switch (event.type) {
    case 'RESIGN':
      return { type: 'resign', game }
    case 'ASK_TAKEBACK':
      return { type: 'askTakeback', turn: expectedRoom(match).turn }
    case 'ANSWER_TAKEBACK':
      return { type: 'answerTakeback', turn: match.room.turn, isAllowed: event.isAllowed }
    case 'REMATCH':
      return { type: 'rematch', game }
  }
}

/** Whether a request would change the room. */
export function isPossible(match: LiveMatch, event: RequestEvent): boolean {
  // A game is recorded when the room confirms its ending, so the next one must not begin before that.
  if (!hasFriend(match) || (event.type === 'REMATCH' && !findEnding(match.room))) return false
  const command = toCommand(match, event)
  return withUnconfirmed(match, [...match.unconfirmed, command]).unconfirmed.includes(command)
}

/** The match with a newer room, less the commands that this room has confirmed or overtaken. */
export const withRoom = (match: LiveMatch, room: Room, mark = match.mark): LiveMatch =>
  withUnconfirmed({ ...match, room, mark, isGone: undefined }, match.unconfirmed)

export const hasFreeSeat = ({ room }: LiveMatch): boolean => Object.values(room.names).includes(null)

/** The round for the board: the room's, with this device's unconfirmed move. The match counts its games by itself. */
export function toLiveRound(match: LiveMatch): Round {
  const { mark, room, unconfirmed } = match
  const occupant = (seat: Mark): Occupant => (seat === mark ? 'person' : 'friend')
  const seats = { X: occupant('X'), O: occupant('O') }
  const ownMoves = unconfirmed.flatMap((command) => (command.type === 'move' ? [command.square] : []))
  return {
    ...newRound({ id: sharedRoundId(fullId(match), room.game), board: room.board, seats, first: room.first }),
    moves: [...room.moves, ...ownMoves],
    eligible: false,
    forbidsEarlyReview: true,
    ...(room.resigned && { resigned: room.resigned }),
  }
}

export function livePlayers(match: LiveMatch): Players {
  const player = (mark: Mark): Player => ({
    id: sharedPlayerId(fullId(match), mark),
    name: match.room.names[mark] ?? '',
    role: mark === match.mark ? 'you' : 'friend',
  })
  return withShownNames({ X: player('X'), O: player('O') })
}

/** Only a player records a game, and only once the room has confirmed its ending. */
export const hasResultToRecord = ({ mark, room, recorded }: LiveMatch): boolean =>
  mark !== null && recorded < room.game && findEnding(room) !== undefined

export const liveResult = (match: LiveMatch): Result<Finished> =>
  toResult(toLiveRound(match), livePlayers(match), fullId(match))

const outline = ({ id, seats, moves, resigned }: Round): string =>
  [id, seats.X, seats.O, moves, resigned].join(' ')

/** What brings the board from one round to another: the friend's move if that is all, or else the whole round. */
export function findInstruction(before: Round, after: Round): Instruction | undefined {
  if (outline(before) === outline(after)) return undefined
  const square = after.moves.at(-1)
  const isOneMore =
    square !== undefined && outline({ ...before, moves: [...before.moves, square] }) === outline(after)
  return isOneMore && nextMover(before) === 'friend'
    ? { type: 'PLAY', square, by: 'friend' }
    : { type: 'LOAD', round: after }
}
