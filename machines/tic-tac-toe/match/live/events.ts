import type { ClearCommand } from '#machines/core/game.ts'
import type { Mark } from '../../players.ts'
import type { StoredCopy } from '../shared.ts'
import type { Notice } from '../types.ts'
import type { LiveMatch, RequestEvent } from './place.ts'
import type { Command, PageMessage, Reaction, RefusalCode, Room, ServerMessage } from './protocol.ts'

/** What the screens may send. */
export type LivePlayerEvent =
  | RequestEvent
  | { type: 'REACT'; reaction: Reaction }
  | { type: 'RETRY' }
  | { type: 'QUIT'; exit: ClearCommand }

/** What the socket reports. */
export type SocketEvent =
  | { type: 'OPENED' }
  | { type: 'CLOSED' }
  | { type: 'ROOM'; room: Room; mark: Mark | null; connected: Record<Mark, boolean>; watchers: number }
  | { type: 'REACTION'; by: Mark; reaction: Reaction }
  | { type: 'DELAYED' }
  | { type: 'REFUSED'; code: RefusalCode; of?: PageMessage['type'] }
  | { type: 'PONG'; revision?: number }

export type SocketCommand = { type: 'SEND'; message: PageMessage }

export type LiveEvent =
  | LivePlayerEvent
  | SocketEvent
  | Notice
  | StoredCopy<LiveMatch>
  /** The page has come back into view, or the network has changed. */
  | { type: 'WAKE' }
  /** From the match to itself. */
  | { type: 'SUBMITTED'; command: Command }
  /** From the match to itself, when the room has a new revision. */
  | { type: 'CHANGED' }

/** The event for a message from the server, if the match has a use for it. */
export function toSocketEvent(message: ServerMessage): SocketEvent | undefined {
  switch (message.type) {
    case 'room':
      return { ...message, type: 'ROOM' }
    case 'reaction':
      return { ...message, type: 'REACTION' }
    case 'delayed':
      return { type: 'DELAYED' }
    case 'refused':
      return { ...message, type: 'REFUSED' }
    case 'pong':
      return { ...message, type: 'PONG' }
    default:
      return undefined
  }
}
