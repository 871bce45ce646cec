import type { ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { TicTacToeSave } from './format.ts'
import type { Settings } from './players.ts'
import type { GameState, Mover } from './round.ts'

/** A move. Squares count from 0 in reading order, and a person made the move unless `by` says otherwise. */
export interface PlayEvent {
  type: 'PLAY'
  square: number
  by?: Mover
}

export type TicTacToeEvent =
  | ShellEvent
  | ProfileEvent<TicTacToeSave>
  | PlayEvent
  /** Takes back the last turn, or with `to` goes back until that many moves are left. */
  | { type: 'UNDO'; to?: number }
  | { type: 'REDO' }
  | { type: 'HINT' }
  | { type: 'REVIEW' }
  | { type: 'CONFIGURE'; settings: Partial<Settings> }
  | { type: 'LINK'; game: GameState }
