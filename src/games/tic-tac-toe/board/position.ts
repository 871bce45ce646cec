import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { currentPosition, markForSide, markToMove, type GameState } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Layout, Outcome } from '#machines/tic-tac-toe/rules/types.ts'

/** How one of Ultimate's small boards stands. */
export type SmallBoard = Mark | 'full' | 'open'

/** All that a board is told about a game. It draws this, reports clicks, and knows no rule. */
export interface BoardPosition {
  layout: Layout
  marks: readonly (Mark | undefined)[]
  legal: readonly number[]
  lastMove: number | undefined
  nextMark: Mark
  /** The line that ended the game, if one did. */
  line: readonly number[]
  smallBoards: readonly SmallBoard[] | undefined
}

/** Something written on a square. */
export interface SquareNote {
  tone: 'good' | 'even' | 'bad'
  title: string
  reason: string
}

/** By square. */
export type SquareNotes = Partial<Record<number, SquareNote>>

export interface BoardProps {
  position: BoardPosition
  notes?: SquareNotes
  /** True while a click cannot make a move. It is still reported. */
  viewOnly?: boolean
}

/** What a parent can ask of a board. */
export interface BoardControls {
  focus(): void
  hasFocus(): boolean
  /** Shows that a move on this square was refused. */
  shake(square: number): void
}

export function toBoardPosition(game: GameState): BoardPosition {
  const { settings, round } = game
  const { squares, legal, outcome, boards } = currentPosition(game)

  function toSmallBoard(ending: Outcome | null): SmallBoard {
    if (!ending) return 'open'
    return ending.winner === null ? 'full' : markForSide(round, ending.winner)
  }

  return {
    layout: rulesFor(settings.board),
    marks: squares.map((side) => (side === undefined ? undefined : markForSide(round, side))),
    legal,
    lastMove: round.moves.at(-1),
    nextMark: markToMove(round),
    line: outcome?.line ?? [],
    smallBoards: boards?.map(toSmallBoard),
  }
}

/** The controls of a board that only wraps another. */
export const forwardControls = (inner: () => BoardControls | null): BoardControls => ({
  focus: () => inner()?.focus(),
  hasFocus: () => inner()?.hasFocus() ?? false,
  shake: (square) => inner()?.shake(square),
})
