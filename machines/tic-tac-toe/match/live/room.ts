import { addEnding, NO_SCORE, otherMark, type Mark, type Score } from '../../players.ts'
import { markForSide, markToMove } from '../../round.ts'
import { rulesFor } from '../../rules/boards.ts'
import type { Command, RefusalCode, Room } from './protocol.ts'

type Start = Pick<Room, 'id' | 'code' | 'board' | 'first'> & { mark: Mark; name: string }

export const newRoom = ({ id, code, board, first, mark, name }: Start): Room => ({
  id,
  code,
  revision: 1,
  board,
  names: { X: null, O: null, [mark]: name },
  game: 1,
  first,
  moves: [],
  turn: 1,
  resigned: null,
  request: null,
  score: NO_SCORE,
})

/** How the present game has ended, if it has. */
export function findEnding(room: Room): keyof Score | undefined {
  if (room.resigned) return otherMark(room.resigned)
  const { outcome } = rulesFor(room.board).after(room.moves)
  if (!outcome) return undefined
  return outcome.winner === null ? 'ties' : markForSide(room, outcome.winner)
}

/** How many moves are left once a player's last one has been taken back. It is negative if they have made none. */
const movesBeforeLast = (room: Room, mark: Mark): number =>
  room.moves.length - (markToMove(room) === mark ? 2 : 1)

const canAskTakeback = (room: Room, mark: Mark): boolean =>
  !findEnding(room) && !room.request && movesBeforeLast(room, mark) >= 0

const nextTurn = (room: Room, changes: Partial<Room>): Room => ({
  ...room,
  turn: room.turn + 1,
  request: null,
  ...changes,
})

function scoreEnding(room: Room): Room {
  const ending = findEnding(room)
  return ending ? { ...room, score: addEnding(room.score, ending === 'ties' ? null : ending) } : room
}

function decide(room: Room, mark: Mark, command: Command): Room | RefusalCode {
  const isOver = findEnding(room) !== undefined
  const isAsked = (kind: string): boolean => room.request?.kind === kind && room.request.by !== mark
  switch (command.type) {
    case 'move': {
      if (command.number < room.turn) return room
      const isOwnTurn = !isOver && command.number === room.turn && markToMove(room) === mark
      if (!isOwnTurn || !rulesFor(room.board).after(room.moves).legal.includes(command.square))
        return 'illegalMove'
      return scoreEnding(nextTurn(room, { moves: [...room.moves, command.square] }))
    }
    case 'resign':
      if (command.game !== room.game || isOver) return room
      return room.names[otherMark(mark)] === null
        ? 'notNow'
        : scoreEnding({ ...room, resigned: mark, request: null })
    case 'askTakeback':
      if (command.turn !== room.turn || room.request || isOver) return room
      return canAskTakeback(room, mark) ? { ...room, request: { kind: 'takeback', by: mark } } : 'notNow'
    case 'answerTakeback': {
      if (command.turn !== room.turn || !isAsked('takeback')) return room
      const by = otherMark(mark)
      if (!command.isAllowed) return { ...room, request: { kind: 'declinedTakeback', by } }
      return nextTurn(room, { moves: room.moves.slice(0, movesBeforeLast(room, by)) })
    }
    case 'rematch':
      if (command.game !== room.game || (isOver && room.request?.by === mark)) return room
      if (!isOver) return 'notNow'
      if (!isAsked('rematch')) return { ...room, request: { kind: 'rematch', by: mark } }
      return nextTurn(room, { game: room.game + 1, first: otherMark(room.first), moves: [], resigned: null })
    case 'rename':
      return room.names[mark] === command.name
        ? room
        : { ...room, names: { ...room.names, [mark]: command.name } }
  }
}

/**
 * The room after a seat's command, or why it is refused. A command that has already taken effect, or that has been
 * overtaken, gives back the very same room. Taking a free seat is a `rename` of it.
 */
export function applyCommand(room: Room, mark: Mark, command: Command): Room | RefusalCode {
  const next = decide(room, mark, command)
  return typeof next === 'string' || next === room ? next : { ...next, revision: room.revision + 1 }
}
