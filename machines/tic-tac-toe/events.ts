import type { ShellEvent } from '#machines/core/game.ts'
import type { Change } from './match/settings.ts'
import type { Mover, Round } from './round.ts'

/** A move. Squares count from 0 in reading order, and a person made the move unless `by` says otherwise. */
export interface PlayEvent {
  type: 'PLAY'
  square: number
  by?: Mover
}

/** Puts a whole round on the board, in place of the one that is there. */
export interface LoadEvent {
  type: 'LOAD'
  round: Round
}

export type ConfigureEvent = { type: 'CONFIGURE' } & Omit<Change, 'round'>

export type TicTacToeEvent =
  | ShellEvent
  | PlayEvent
  | LoadEvent
  /** Takes back the last turn, or with `to` goes back until that many moves are left. */
  | { type: 'UNDO'; to?: number }
  | { type: 'REDO' }
  | { type: 'HINT' }
  | { type: 'REVIEW' }
  | ConfigureEvent
