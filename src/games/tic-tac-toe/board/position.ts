import type { Line } from '#machines/tic-tac-toe/coach/types.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { currentPosition, markForSide, markToMove, type Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Layout, Outcome } from '#machines/tic-tac-toe/rules/types.ts'

/** How one of Ultimate's small boards stands. */
export type SmallBoard = Mark | 'full' | 'open'

/** All that a board is told about a game. It draws this, reports clicks, and knows no rule. */
export interface BoardPosition {
  layout: Layout
  marks: readonly (Mark | undefined)[]
  legal: readonly number[]
  moves: readonly number[]
  nextMark: Mark
  /** The line that ended the game, if one did. */
  line: readonly number[]
  /** True in misère, where that line is the loser's. */
  lineLoses: boolean
  smallBoards: readonly SmallBoard[] | undefined
}

/** What the coach says of a square, and shows on it. */
export interface SquareNote {
  title: string
  reason: string
  sign?: 'star' | 'warning' | 'ring' | 'mistake'
  /** The mark that the coach would play here. */
  ghost?: Mark
}

/** All that the coach puts on a board. */
export interface BoardNotes {
  squares: Partial<Record<number, SquareNote>>
  lines: (Line & { mark: Mark })[]
  labels?: BoardLabel[]
}

/** A few characters on a square: a move's number, a best move's letter, or a move's place in an expected line. */
export interface BoardLabel {
  kind: 'played' | 'candidate' | 'expected'
  square: number
  mark: Mark
  text: string
}

/** What a larger board adds to a square. These are plain values, so an unchanged square is not drawn again. */
export interface Decoration {
  look: string
  /** For the square's accessible name. */
  words: string
  /** The mark that is about to be placed here. */
  ghost: Mark | undefined
  /** A first tap has aimed here, so a second one places the mark. */
  isAimed: boolean
}

export interface BoardProps {
  position: BoardPosition
  notes?: BoardNotes
  /** True while a click cannot make a move. It is still reported. */
  viewOnly?: boolean
  /** True in a review, where it is the coach who rings the last move. */
  reviewed?: boolean
}

/** What a parent can ask of a board. */
export interface BoardControls {
  focus(): void
  hasFocus(): boolean
  /** Shows that a move on this square was refused. */
  shake(square: number): void
}

export function toBoardPosition(round: Round): BoardPosition {
  const { squares, legal, outcome, boards } = currentPosition(round)

  function toSmallBoard(ending: Outcome | null): SmallBoard {
    if (!ending) return 'open'
    return ending.winner === null ? 'full' : markForSide(round, ending.winner)
  }

  return {
    layout: rulesFor(round.board),
    marks: squares.map((side) => (side === undefined ? undefined : markForSide(round, side))),
    legal,
    moves: round.moves,
    nextMark: markToMove(round),
    line: outcome?.line ?? [],
    lineLoses: round.board === 'misere',
    smallBoards: boards?.map(toSmallBoard),
  }
}

/** The controls of a board that only wraps another. */
export const forwardControls = (inner: () => BoardControls | null): BoardControls => ({
  focus: () => inner()?.focus(),
  hasFocus: () => inner()?.hasFocus() ?? false,
  shake: (square) => inner()?.shake(square),
})
