import type { Mark } from './players.ts'

interface Series {
  /** The same on both devices. */
  id: string
  /** Games count from 1. */
  game: number
}

/** A match through a room on a server. */
export interface LiveMatch extends Series {
  kind: 'live'
  /** The mark that is played on this device. A watcher has none, and nor has a visitor who is not yet seated. */
  mark: Mark | null
  /** The secret that holds this device's seat. */
  token: string
  /** The names as the room last gave them. */
  names: Record<Mark, string>
  /** What the connection needs after a reload. Only it reads and checks this, as its code is fetched on demand. */
  memory?: unknown
}

/** A match in which every move is sent as a link. */
export interface LinkMatch extends Series {
  kind: 'link'
  mark: Mark
  /** The square that ended the game before. Links repeat it, in case the friend never saw that ending. */
  closing?: number
  /** How many moves this game had when its link was last shown. */
  sent?: number
  /** How many unsent moves have been taken back in this game. */
  takebacks?: number
}

/** A series of games against a friend on another device. */
export type Match = LiveMatch | LinkMatch

/** A round of a match has the same id wherever it is opened, and so is recorded once. */
export const matchRoundId = ({ kind, id, game }: Match): string => `${kind}.${id}.${game}`
