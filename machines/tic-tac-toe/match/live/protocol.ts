import * as v from 'valibot'
import { MARKS, NAME_LIMIT, type Mark, type Score } from '../../players.ts'

// What a page and the server say to each other, as JSON over one WebSocket. Every message from a page can be
// repeated or delayed without harm, so a page simply sends again whatever it has not seen take effect.

/** Relative to the site. A WebSocket here is a connection, and a plain GET is answered with `RoomsInfo`. */
export const ROOMS_PATH = 'rooms'

export const REACTIONS = ['hello', 'wow', 'thinking', 'oops', 'wellPlayed'] as const
export type Reaction = (typeof REACTIONS)[number]

/** A short code has no vowels, so that it spells no word, and no characters that look alike. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789'
export const CODE_LENGTH = 6

const mark = v.picklist(MARKS)
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const name = v.pipe(v.string(), v.maxLength(NAME_LIMIT))
/** A page makes up its own token, so that asking twice for a seat gets the same one. Whoever has it has the seat. */
const token = v.pipe(v.string(), v.regex(/^[a-z0-9]{28,64}$/))
export const roomId = v.pipe(v.string(), v.regex(/^[a-z0-9]{16,32}$/))

export const pageMessage = v.variant('type', [
  /** Makes a room and takes a seat in it. The same token always gives the same room. */
  v.object({
    type: v.literal('create'),
    token,
    name,
    board: v.pipe(v.string(), v.maxLength(20)),
    mark,
    first: mark,
  }),
  /** Returns to the token's seat, or else takes the free one, or else watches. It also asks for the room again. */
  v.object({ type: v.literal('join'), room: roomId, token, name }),
  /** Asks for a room without taking a seat or watching, so that a page can check an invitation before using it. */
  v.object({ type: v.literal('look'), room: roomId }),
  /** Asks which room has a short code. It is told only while a seat is free. */
  v.object({ type: v.literal('find'), code: v.pipe(v.string(), v.maxLength(20)) }),
  /** `number` is the room's `turn` at which the move was made. */
  v.object({ type: v.literal('move'), number: count, square: count }),
  v.object({ type: v.literal('resign'), game: count }),
  v.object({ type: v.literal('askTakeback'), turn: count }),
  v.object({ type: v.literal('answerTakeback'), turn: count, isAllowed: v.boolean() }),
  /** The next game starts once both seats have sent this. */
  v.object({ type: v.literal('rematch'), game: count }),
  v.object({ type: v.literal('rename'), name }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  /** A page cannot see a WebSocket's own pings, so it finds a dead connection with this. */
  v.object({ type: v.literal('ping') }),
])

export type PageMessage = v.InferOutput<typeof pageMessage>

/** The messages that change a room, and that only a seated player may send. */
export type Command = Extract<
  PageMessage,
  { type: 'move' | 'resign' | 'askTakeback' | 'answerTakeback' | 'rematch' | 'rename' }
>

export type RefusalCode =
  | 'badMessage'
  | 'unknownBoard'
  | 'noSuchRoom'
  | 'noSuchCode'
  | 'seatsTaken'
  | 'notSeated'
  | 'illegalMove'
  | 'notNow'
  | 'tooFast'
  | 'tooManyGuesses'
  | 'tooManyWatchers'
  | 'tooManyRooms'
  /** The database failed, and nothing was changed. The page should send it again later. */
  | 'unavailable'

/** A series of games between two seats, as everyone in it sees it. It holds no token. */
export interface Room {
  id: string
  code: string
  /** This rises with every change. */
  revision: number
  board: string
  /** A free seat has null, and a player with no name has an empty one. */
  names: Record<Mark, string | null>
  /** Games count from 1. */
  game: number
  first: Mark
  moves: readonly number[]
  /** This rises with every move, takeback and rematch, so that a late message never fits a later position. */
  turn: number
  resigned: Mark | null
  /** What one seat has asked of the other. A declined takeback stays until the next turn, so it cannot be repeated. */
  request: { kind: 'takeback' | 'declinedTakeback' | 'rematch'; by: Mark } | null
  /** Every finished game, the present one included. */
  score: Score
}

export type ServerMessage =
  /**
   * The room as it is committed, which is also how a command is acknowledged. `mark` is null for a watcher. A page
   * ignores one whose `revision` is lower than it has seen.
   */
  | { type: 'room'; room: Room; mark: Mark | null; connected: Record<Mark, boolean>; watchers: number }
  /** The answer to `look`. */
  | { type: 'seen'; room: Room }
  | { type: 'found'; room: string }
  | { type: 'reaction'; by: Mark; reaction: Reaction }
  /** The room may be behind what its players have done, because the database is slow. It is repeated while that lasts. */
  | { type: 'delayed' }
  | { type: 'refused'; code: RefusalCode; of?: PageMessage['type'] }
  /** The revision lets a page notice that it has missed a change. */
  | { type: 'pong'; revision?: number }

export interface RoomsInfo {
  hasRooms: boolean
  /** Whether only the server's own computer can reach it. */
  isLoopbackOnly: boolean
  /** The site's address on the local network, for a page that was opened as localhost. */
  networkUrl?: string
}
