import type { Reaction, Room } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'

/** The PostgreSQL channel on which instances tell each other what has happened. */
export const CHANNEL = 'crosshatch_rooms'

/** How many sockets each kind of visitor has open in a room. */
export type Headcount = Record<Mark | 'watchers', number>

/** What an instance says for itself. */
export type Announcement =
  /** It has begun to listen, and asks the others who is connected to them. */
  | { type: 'hello' }
  | { type: 'presence'; rooms: [id: string, headcount: Headcount][] }
  /** A command of this seat is slow to be stored, or could not be. */
  | { type: 'delayed'; room: string; by: Mark }
  | { type: 'reaction'; room: string; by: Mark; reaction: Reaction }

/** What the transaction that changes a room says, so that it is heard exactly when the change is committed. */
export type Change = { type: 'changed'; room: Room } | { type: 'deleted'; room: string }

/** As JSON, each must stay under PostgreSQL's limit of 8,000 bytes. The largest room takes under 3,000. */
export type News = Change | (Announcement & { from: string })
