import type { AnyActorLogic } from 'xstate'
import type { ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { TicTacToeSave } from './format.ts'
import type { Settings } from './players.ts'
import type { GameState, Mover, Round } from './round.ts'

/** A move. Squares count from 0 in reading order, and a person made the move unless `by` says otherwise. */
export interface PlayEvent {
  type: 'PLAY'
  square: number
  by?: Mover
}

/** Replaces the game. A live match brings the logic of its connection, which no other game has to fetch. */
export interface LinkEvent {
  type: 'LINK'
  game: GameState
  connection?: AnyActorLogic
  /** True if this tab is only following a match that another tab has moved on. */
  isFromOtherTab?: boolean
}

/** Reviews the present game, or else `game`: a past or a pasted one, which leaves the present one untouched. */
export interface ReviewEvent {
  type: 'REVIEW'
  game?: GameState
  isPasted?: boolean
}

export type TicTacToeEvent =
  | ShellEvent
  | ProfileEvent<TicTacToeSave>
  | PlayEvent
  /** Takes back the last turn, or with `to` goes back until that many moves are left. */
  | { type: 'UNDO'; to?: number }
  | { type: 'REDO' }
  | { type: 'HINT' }
  | ReviewEvent
  | { type: 'CONFIGURE'; settings: Partial<Settings> }
  | LinkEvent
  /** From the connection: the round as the room has it, with this device's unconfirmed move. */
  | { type: 'SYNC'; round: Round }

/** What the game tells its connection. */
export type ConnectionNotice = { type: 'MOVE'; square: number } | { type: 'RENAME'; name: string }
