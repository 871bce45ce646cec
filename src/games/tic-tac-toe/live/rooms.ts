import * as v from 'valibot'
import type { LinkEvents } from '#games/defineGame.ts'
import type { LinkEvent } from '#machines/tic-tac-toe/events.ts'
import { recallPlace } from '#machines/tic-tac-toe/live/connection/memory.ts'
import {
  fitName,
  stillUnconfirmed,
  toRound,
  type Place,
} from '#machines/tic-tac-toe/live/connection/place.ts'
import { CODE_LENGTH, roomId } from '#machines/tic-tac-toe/live/protocol.ts'
import type { Room } from '#machines/tic-tac-toe/live/room.ts'
import { isUnderWay, type GameState } from '#machines/tic-tac-toe/round.ts'
import { findMatch, holdsSeat, storeMatch } from '../friend/matches.ts'
import { ask } from './ask.ts'
import { connection } from './connection.ts'
import { RoomError } from './errors.ts'

/** 128 random bits. `crypto.randomUUID` is missing on plain http. */
const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )

const isInRoom = ({ round: { match } }: GameState, id: string): boolean =>
  match?.kind === 'live' && match.id === id

/** The event that opens a place in a room. Only the board comes with it: the other settings stay as they are. */
function openPlace(place: Place, present: GameState, known?: GameState): LinkEvent {
  const round = toRound(place)
  const recorded = known?.round.id === round.id ? known.round.recorded : null
  const settings = { ...present.settings, board: place.room.board, opponent: 'friend' as const }
  return { type: 'LINK', game: { settings, round: { ...round, recorded } }, connection }
}

/** The room as it is now. A room that this browser knows can also be opened while the server is out of reach. */
async function lookAtRoom(id: string, known: Place | undefined): Promise<Room> {
  try {
    return (await ask({ type: 'look', room: id }, 'seen')).room
  } catch (error) {
    if (known && error instanceof RoomError && error.code !== 'noSuchRoom') return known.room
    throw error
  }
}

/** Takes no seat yet: the connection does that, once the event has been sent to the game. */
async function enterRoom(id: string, present: GameState): Promise<LinkEvent> {
  async function findKnown(): Promise<GameState | undefined> {
    const games = [present, await findMatch(id)].filter((game) => game && isInRoom(game, id))
    return games.find(holdsSeat) ?? games[0]
  }

  const before = await findKnown()
  const room = await lookAtRoom(id, before && recallPlace(before))
  // Another tab may have opened the same invitation in the meantime.
  const known = before ?? (await findKnown())
  const place = { ...(known ? recallPlace(known) : { token: newToken(), mark: null, unconfirmed: [] }), room }
  const event = openPlace({ ...place, unconfirmed: stillUnconfirmed(place) }, present, known)
  // A seat whose token is lost is lost for good, so the token is stored before the server hears of it.
  if (!known) await storeMatch(id, event.game)
  return event
}

/** The address that invites a friend to a room. It holds no token. */
export const invitationUrl = (id: string, site: string = location.href): string =>
  new URL(`${new URL(site).pathname}#/?room=${id}`, site).href

/** Makes a room on the present board, in which the player keeps their mark. Rejects with a `RoomError`. */
export async function startRoom(present: GameState): Promise<LinkEvent> {
  const { board, names, symbol: mark, starts } = present.settings
  const first = starts === 'alternate' ? mark : starts
  const token = newToken()
  const { room } = await ask({ type: 'create', token, name: fitName(names[0]), board, mark, first }, 'room')
  return openPlace({ token, mark, room, unconfirmed: [] }, present)
}

/** Finds a room by a code as someone has typed it, in either case and with any spaces. Rejects with a `RoomError`. */
export async function joinByCode(typed: string, present: GameState): Promise<LinkEvent> {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()
  if (code.length !== CODE_LENGTH) throw new RoomError('badCode')
  const { room } = await ask({ type: 'find', code }, 'found')
  return enterRoom(room, present)
}

/** What an invitation asks of the present game. Rejects with a `RoomError`, and the game is then left as it is. */
export async function readRoomLink(
  fields: URLSearchParams,
  present: GameState,
): Promise<LinkEvents<LinkEvent>> {
  const id = fields.get('room')?.trim().toLowerCase()
  if (!v.is(roomId, id)) throw new RoomError('badInvitation')
  return {
    events: [await enterRoom(id, present)],
    replacesRound: isUnderWay(present) && !isInRoom(present, id),
  }
}
