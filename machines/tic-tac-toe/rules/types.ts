/** 0 moved first and 1 second, whichever marks they hold. */
export type Side = 0 | 1

export interface Outcome {
  /** Null in a tie. */
  winner: Side | null
  /** The line that ended the game, in order; empty in a tie. */
  line: readonly number[]
}

export interface Position {
  /** Who holds each square. */
  squares: readonly (Side | undefined)[]
  /** Empty once the game is over. */
  legal: readonly number[]
  outcome: Outcome | null
  /** In Ultimate, how each small board has ended. */
  boards?: readonly (Outcome | null)[]
}

/** The shape of one board. A move is a square's index in reading order. */
export interface Layout {
  id: string
  width: number
  height: number
  /** How many in a row end the game. */
  length: number
  /** Each square's move, as people write it. */
  names: readonly string[]
}

/** The rules of one board. */
export interface Rules extends Layout {
  /** The position after these moves, which must be legal. */
  after(moves: readonly number[]): Position
}

export const sideToMove = (moves: readonly number[]): Side => (moves.length % 2 === 0 ? 0 : 1)

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0)
