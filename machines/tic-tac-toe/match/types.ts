import type { LoadEvent, PlayEvent } from '../events.ts'
import type { Players, Score } from '../players.ts'
import type { Round } from '../round.ts'
import type { Settings } from './settings.ts'

// The three kinds of match are three charts. This is all that the rest of the game knows of them.

/** What any match can say of itself. */
export interface Match {
  kind: 'here' | 'link' | 'live'
  players: Players
  score: Score
}

/** What a match is told. Each kind takes those that mean something to it. */
export type Notice =
  /** A move has been made on this device. It is the round's last. */
  | { type: 'MOVED'; round: Round }
  /** An eligible round has ended for the first time. */
  | { type: 'ENDED'; round: Round }
  /** The board has been cleared, and this is the empty round on it. */
  | { type: 'CLEARED'; round: Round }
  | { type: 'END_PLAY' }
  /** The player has had the coach's help. */
  | { type: 'ASSISTED' }
  | { type: 'SETTINGS'; settings: Settings }

/** What a match tells the round. It also emits each of its results. */
export type Instruction = PlayEvent | LoadEvent

/** The match whose stored games are to be counted. */
export interface ScoreQuery {
  board: string
  players: Players
}

/** The score of the stored games. It is sent at the start, and whenever any tab adds or erases a result. */
export interface StoredScore {
  type: 'STORED_SCORE'
  score: Score
}
