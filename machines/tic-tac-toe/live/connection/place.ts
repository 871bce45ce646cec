import { matchRoundId, type LiveMatch } from '../../match.ts'
import { NAME_LIMIT, otherMark, type Mark } from '../../players.ts'
import { markForSide, type Round } from '../../round.ts'
import { sideToMove } from '../../rules/types.ts'
import type { Command } from '../protocol.ts'
import { applyCommand, findEnding, type Room } from '../room.ts'
import type { RequestEvent } from './events.ts'

/** This device's place in a room. The round on the board is derived from it. */
export interface Place {
  token: string
  /** A watcher has none, and nor has a visitor who is not yet seated. */
  mark: Mark | null
  /** The room as the server last gave it. */
  room: Room
  /** What this device has done that the room does not show yet, oldest first. */
  unconfirmed: readonly Command[]
}

/** The player's name as a room takes it. */
export const fitName = (name: string): string => name.slice(0, NAME_LIMIT)

/** Runs the commands through the room's own rules, and leaves out those that are done, overtaken or not allowed. */
function foresee({ room, mark, unconfirmed }: Place): { expected: Room; remaining: Command[] } {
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
export const expectedRoom = (place: Place): Room => foresee(place).expected

/** The commands that would still change the room. */
export const stillUnconfirmed = (place: Place): Command[] => foresee(place).remaining

export const hasFriend = ({ room, mark }: Place): boolean =>
  mark !== null && room.names[otherMark(mark)] !== null

export function toCommand(place: Place, event: RequestEvent): Command {
  const { game } = place.room
  switch (event.type) {
    case 'RESIGN':
      return { type: 'resign', game }
    case 'ASK_TAKEBACK':
      return { type: 'askTakeback', turn: expectedRoom(place).turn }
    case 'ANSWER_TAKEBACK':
      return { type: 'answerTakeback', turn: place.room.turn, isAllowed: event.isAllowed }
    case 'REMATCH':
      return { type: 'rematch', game }
  }
}

/** Whether a request would change the room. */
export function isPossible(place: Place, event: RequestEvent): boolean {
  // A game is recorded when the room confirms its ending, so the next one must not begin before that.
  if (!hasFriend(place) || (event.type === 'REMATCH' && !findEnding(place.room))) return false
  const command = toCommand(place, event)
  return stillUnconfirmed({ ...place, unconfirmed: [...place.unconfirmed, command] }).includes(command)
}

/** The round that the board should show: the room's, with this device's unconfirmed move. */
export function toRound({ token, mark, room, unconfirmed }: Place): Round {
  const match: LiveMatch = {
    kind: 'live',
    id: room.id,
    game: room.game,
    mark,
    token,
    names: { X: room.names.X ?? '', O: room.names.O ?? '' },
    memory: { room, unconfirmed },
  }
  const ownMoves = unconfirmed.flatMap((command) => (command.type === 'move' ? [command.square] : []))
  return {
    id: matchRoundId(match),
    origin: 'local',
    first: room.first,
    moves: [...room.moves, ...ownMoves],
    undone: [],
    assisted: false,
    // Only a player records a game, and only once the room has confirmed its ending.
    eligible: mark !== null && findEnding(room) !== undefined,
    recorded: null,
    match,
    ...(room.resigned && { resigned: room.resigned }),
  }
}

/** The square of the friend's move, if that move is all that sets a round apart from the one before it. */
export function findFriendsMove(before: Round, after: Round): number | undefined {
  const isOneMore =
    after.id === before.id &&
    after.moves.length === before.moves.length + 1 &&
    before.moves.every((square, ply) => after.moves[ply] === square)
  const mover = markForSide(before, sideToMove(before.moves))
  return isOneMore && mover !== before.match?.mark ? after.moves.at(-1) : undefined
}
