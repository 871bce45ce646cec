import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'

// Everything here is measured in squares, from the top left corner of the first.

/** The gap between two of Ultimate's small boards. */
export const GUTTER = 0.25

/** A board with many squares is played like Gomoku, with stones where lines cross. The others have tiles. */
export const hasStones = ({ id, width, height }: Layout): boolean =>
  id !== 'ultimate' && Math.max(width, height) > 8

export const playsStones = (board: string): boolean => hasStones(rulesFor(board))

const gapsBefore = ({ id }: Layout, index: number): number =>
  id === 'ultimate' ? GUTTER * Math.floor(index / 3) : 0

export function sizeOf(layout: Layout): { width: number; height: number } {
  const { width, height } = layout
  return { width: width + gapsBefore(layout, width - 1), height: height + gapsBefore(layout, height - 1) }
}

export function viewBoxOf(layout: Layout): string {
  const { width, height } = sizeOf(layout)
  return `0 0 ${width} ${height}`
}

/** The middle of a square's mark. A tile stands a little above its socket. */
export function centreOf(layout: Layout, square = 0): { x: number; y: number } {
  const [column, row] = [square % layout.width, Math.floor(square / layout.width)]
  return {
    x: column + gapsBefore(layout, column) + 0.5,
    y: row + gapsBefore(layout, row) + (hasStones(layout) ? 0.5 : 0.47),
  }
}
