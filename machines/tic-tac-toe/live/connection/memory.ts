import * as v from 'valibot'
import { MARKS } from '../../players.ts'
import type { GameState } from '../../round.ts'
import { pageMessage, type Command } from '../protocol.ts'
import { newRoom, type Room } from '../room.ts'
import type { Place } from './place.ts'

const mark = v.picklist(MARKS)
const count = v.number()
const name = v.nullable(v.string())

const roomSchema: v.GenericSchema<Room> = v.object({
  id: v.string(),
  code: v.string(),
  revision: count,
  board: v.string(),
  names: v.object({ X: name, O: name }),
  game: count,
  first: mark,
  moves: v.array(count),
  turn: count,
  resigned: v.nullable(mark),
  request: v.nullable(v.object({ kind: v.picklist(['takeback', 'declinedTakeback', 'rematch']), by: mark })),
  score: v.object({ X: count, O: count, ties: count }),
})

const KEPT_COMMANDS = ['move', 'resign', 'askTakeback', 'answerTakeback', 'rematch']
const command = v.custom<Command>((raw) => v.is(pageMessage, raw) && KEPT_COMMANDS.includes(raw.type))
const memorySchema = v.object({ room: roomSchema, unconfirmed: v.array(command) })

/** The place that `toRound` left in a round. If it is damaged, the token still gets the seat and the room back. */
export function recallPlace({ settings: { board }, round }: GameState): Place {
  const { match, first, moves } = round
  if (match?.kind !== 'live') throw new Error('Only a live match has a connection.')
  const { id, game, token, mark, names, memory } = match
  if (v.is(memorySchema, memory) && memory.room.id === id && memory.room.board === board)
    return { token, mark, room: memory.room, unconfirmed: memory.unconfirmed }

  // No real room is at turn 0, so nothing that is done before the room arrives can be taken for a move in it.
  const blank = newRoom({ id, code: '', board, first, mark: 'X', name: '' })
  return { token, mark, room: { ...blank, revision: 0, turn: 0, game, names, moves }, unconfirmed: [] }
}
