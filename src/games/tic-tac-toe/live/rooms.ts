import { CODE_LENGTH, type Room } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { fitName, newLiveMatch, withRoom, type LiveMatch } from '#machines/tic-tac-toe/match/live/place.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import type { SharedMatch } from '#machines/tic-tac-toe/match/shared.ts'
import { matches } from '../actors/matches.ts'
import { ask } from './ask.ts'
import { RoomError } from './errors.ts'

/** 128 random bits. `crypto.randomUUID` is missing on plain http. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )

export const isInRoom = (match: SharedMatch | undefined, id: string): match is LiveMatch =>
  match?.kind === 'live' && match.room.id === id

/** The room as it is now. A room that this browser knows can also be opened while the server is out of reach. */
async function lookAtRoom(id: string, known: LiveMatch | undefined): Promise<Room> {
  try {
    return (await ask({ type: 'look', room: id }, 'seen')).room
  } catch (error) {
    if (!known || !(error instanceof RoomError)) throw error
    if (error.code !== 'noSuchRoom') return known.room
    await matches.keep(id, { ...known, isGone: true })
    throw error
  }
}

/** Takes no seat yet: the match's chart does that, once it has been opened. Rejects with a `RoomError`. */
export async function enterRoom(id: string, open: SharedMatch | undefined): Promise<LiveMatch> {
  async function findKnown(): Promise<LiveMatch | undefined> {
    const copies = [open, await matches.find(id)].filter((match) => isInRoom(match, id))
    return copies.find(({ mark }) => mark !== null) ?? copies[0]
  }

  const before = await findKnown()
  const room = await lookAtRoom(id, before)
  // Another tab may have opened the same invitation in the meantime.
  const known = before ?? (await findKnown())
  if (known) return withRoom(known, room)
  // A seat whose token is lost is lost for good, so the token is stored before the server hears of it.
  const match = newLiveMatch(room, newToken(), null)
  await matches.keep(id, match)
  return match
}

/** The address that invites a friend to a room. It holds no token. */
export const invitationUrl = (id: string, site: string = location.href): string =>
  new URL(`${new URL(site).pathname}#/?room=${id}`, site).href

/** Makes a room on the present board, in which the player keeps their mark. Rejects with a `RoomError`. */
export async function startRoom({ board, names, symbol: mark, starts }: Settings): Promise<LiveMatch> {
  const first = starts === 'alternate' ? mark : starts
  const token = newToken()
  const { room } = await ask({ type: 'create', token, name: fitName(names[0]), board, mark, first }, 'room')
  return newLiveMatch(room, token, mark)
}

/** The server keeps a full room's id to itself, but a browser that has been in that room knows it already. */
async function findRoomId(code: string, open: SharedMatch | undefined): Promise<string> {
  try {
    return (await ask({ type: 'find', code }, 'found')).room
  } catch (error) {
    if (!(error instanceof RoomError) || error.code !== 'seatsTaken') throw error
    for (const match of [open, ...(await matches.list()).map(({ item }) => item)])
      if (match?.kind === 'live' && match.room.code === code) return match.room.id
    throw error
  }
}

/** Finds a room by a code as someone has typed it, in either case and with any spaces. Rejects with a `RoomError`. */
export async function joinByCode(typed: string, open: SharedMatch | undefined): Promise<LiveMatch> {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()
  if (code.length !== CODE_LENGTH) throw new RoomError('badCode')
  return enterRoom(await findRoomId(code, open), open)
}
