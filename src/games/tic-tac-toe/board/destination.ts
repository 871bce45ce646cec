import { boardOf, cellOf, ultimate } from '#machines/tic-tac-toe/rules/ultimate.ts'
import type { BoardPosition } from './position.ts'

/** Where a move in Ultimate sends the other player. */
export interface Destination {
  boards: number[]
  /** True if the matching board is closed, perhaps by this very move, so that any open one will do. */
  isFree: boolean
}

/** Undefined on other boards, and for a move that cannot be made or that ends the game. */
export function destinationOf(
  { smallBoards, legal, moves }: BoardPosition,
  square: number,
): Destination | undefined {
  if (!smallBoards || !legal.includes(square)) return undefined
  const next = ultimate.after([...moves, square])
  if (next.outcome) return undefined
  const boards = [...new Set(next.legal.map(boardOf))]
  return { boards, isFree: !boards.includes(cellOf(square)) }
}
