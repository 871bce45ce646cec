import type { Side } from '../../rules/types.ts'

/** A position whose side to move, the solver, may make `winIn` more moves. X began. */
export interface Challenge {
  board: string
  moves: readonly number[]
  winIn: number
}

export interface Answer {
  /** Whether the move wins, or leaves a forced win within the moves that remain. */
  keepsWin: boolean
  /** The defender's move, or undefined if the solver's move ended the game. */
  reply: number | undefined
}

/** A position that the proof changes in place. */
export interface Field {
  play(square: number, side: Side): void
  /** Takes back the latest move, which was this one. */
  undo(square: number, side: Side): void
  /** How many moves this side needs for a win if the other side never hinders it. It is 0 once it has won. */
  distance(side: Side): number
  /** False only if this side cannot force a win in this many moves, whichever side moves first. */
  mayWin(side: Side, left: number): boolean
  /** Whether this side, which is to move, has a move that wins. */
  winsAtOnce(side: Side): boolean
  /** Every legal move, the most natural first. */
  legalMoves(side: Side): number[]
  /**
   * Legal moves among which a best one is sure to be, the most natural first, when only the next `own` moves of
   * this side and the next `other` moves of the other side count. Neither side has won, this side cannot win
   * at once, and the solver may win.
   */
  candidates(side: Side, own: number, other: number): number[]
  /** A number for whatever decides the legal moves besides the marks. */
  constraint(): number
}
