import * as v from 'valibot'
import type { LinkEvents } from '#games/defineGame.ts'
import { roomId } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { Table } from '#machines/tic-tac-toe/match/invite.ts'
import { parseMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import { isUnsent } from '#machines/tic-tac-toe/match/link/game.ts'
import { joinMatch, receiveLink } from '#machines/tic-tac-toe/match/link/receive.ts'
import { losesMoves, type Settings } from '#machines/tic-tac-toe/match/settings.ts'
import type { MatchEvent } from '#machines/tic-tac-toe/match/setup.ts'
import { isLive, outranks, sharedId } from '#machines/tic-tac-toe/match/shared.ts'
import { openPosition, parsePosition, replacesRound } from '#machines/tic-tac-toe/position.ts'
import { hasOwnMoves } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { matches } from '../actors/matches.ts'
import { nameFriend } from '../friend/friendName.ts'
import { RoomError } from '../live/errors.ts'
import { enterRoom, isInRoom } from '../live/rooms.ts'
import { t } from '../text/friend-link.ts'

type Offer = LinkEvents<MatchEvent>

/** The board that a link such as `play=gomoku` chooses. Unlike a position, it leaves the players as they are. */
export function chosenBoard(link: string): Pick<Settings, 'board'> | undefined {
  const fields = new URLSearchParams(link)
  const name = fields.get('play')?.trim().toLowerCase()
  if (name === undefined || ['board', 'moves', 'room', 'match'].some((other) => fields.has(other)))
    return undefined
  return { board: rulesFor(name).id }
}

/** Whether another match would end a game in progress, or take the player from a live match. */
const isOccupied = ({ round, match }: Table): boolean => hasOwnMoves(round) || isLive(match)

async function readInvitation(field: string, table: Table): Promise<Offer> {
  const id = field.trim().toLowerCase()
  if (!v.is(roomId, id)) throw new RoomError('badInvitation')
  return {
    events: [{ type: 'OPEN_MATCH', match: await enterRoom(id, table.match) }],
    replacesRound: isOccupied(table) && !isInRoom(table.match, id),
  }
}

async function readMove(field: string, table: Table): Promise<Offer> {
  const link = parseMoveLink(field)
  const own = table.match && sharedId(table.match) === link.id ? table.match : undefined
  const stored = await matches.find(link.id)
  // Where storage fails, the tab may know more of the match than is stored.
  const known = stored && (!own || outranks(stored, own)) ? stored : own
  const { match, note } =
    known?.kind === 'link'
      ? receiveLink(link, known)
      : { match: await nameFriend(joinMatch(link).match, table.settings), note: undefined }
  return {
    events: [{ type: 'OPEN_MATCH', match }],
    // Another match by link loses nothing, as its next link brings it back. Only an unsent move could be forgotten.
    replacesRound: table.match?.kind === 'link' ? !own && isUnsent(table.match) : isOccupied(table),
    note: note && (() => t(`note.${note}`)),
  }
}

/** What a link asks of the match. It throws an error that says what is wrong with the link. */
export async function readLink(link: string, table: Table): Promise<Offer> {
  const fields = new URLSearchParams(link)
  const [room, move] = [fields.get('room'), fields.get('match')]
  if (room !== null) return readInvitation(room, table)
  if (move !== null) return readMove(move, table)

  const { round } = table
  const settings = chosenBoard(link)
  if (settings) {
    const change = { settings, round }
    const mustAsk = losesMoves(table.settings, change)
    const configure = { type: 'CHANGE', change } as const
    return { events: mustAsk ? [configure, { type: 'CONFIRM' }] : [configure], replacesRound: mustAsk }
  }

  const position = parsePosition(link)
  return {
    events: [{ type: 'OPEN_POSITION', round: openPosition(position, round) }],
    replacesRound: replacesRound(position, round) || isLive(table.match),
  }
}
