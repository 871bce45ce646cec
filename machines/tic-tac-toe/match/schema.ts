import * as v from 'valibot'
import { MARKS } from '../players.ts'
import { isLegalLine } from '../round.ts'
import { pageMessage, type Command, type Room } from './live/protocol.ts'
import { toSharedRound, type SharedMatch } from './shared.ts'

const text = v.string()
const count = v.number()
const squares = v.array(count)
const mark = v.picklist(MARKS)
const score = v.object({ X: count, O: count, ties: count })

export const roomSchema: v.GenericSchema<Room> = v.object({
  id: text,
  code: text,
  revision: count,
  board: text,
  names: v.object({ X: v.nullable(text), O: v.nullable(text) }),
  game: count,
  first: mark,
  moves: squares,
  turn: count,
  resigned: v.nullable(mark),
  request: v.nullable(v.object({ kind: v.picklist(['takeback', 'declinedTakeback', 'rematch']), by: mark })),
  score,
})

const KEPT_COMMANDS = ['move', 'resign', 'askTakeback', 'answerTakeback', 'rematch']

export const commandsSchema = v.array(
  v.custom<Command>((raw) => v.is(pageMessage, raw) && KEPT_COMMANDS.includes(raw.type)),
)

const linkSchema = v.object({
  kind: v.literal('link'),
  id: text,
  board: text,
  mark,
  friendName: v.optional(text),
  renames: v.optional(count),
  score,
  scored: count,
  game: count,
  first: mark,
  moves: squares,
  assisted: v.optional(v.boolean()),
  closing: v.optional(count),
  sent: v.optional(count),
  takebacks: v.optional(count),
  rematch: v.optional(squares),
})

const liveSchema = v.object({
  kind: v.literal('live'),
  token: text,
  mark: v.nullable(mark),
  room: roomSchema,
  unconfirmed: commandsSchema,
  recorded: count,
  isGone: v.optional(v.boolean()),
})

function obeysRules(match: SharedMatch): boolean {
  const { board, moves } = toSharedRound(match)
  return isLegalLine(board, moves) && (match.kind === 'live' || isLegalLine(board, match.rematch ?? []))
}

export const sharedMatchSchema: v.GenericSchema<SharedMatch> = v.pipe(
  v.variant('kind', [linkSchema, liveSchema]),
  v.check((match) => obeysRules(match)),
)
