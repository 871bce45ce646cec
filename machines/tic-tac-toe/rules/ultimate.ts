import { lineThrough, placeMarks, THREE, TIE } from './grid.ts'
import type { Outcome, Position, Rules } from './types.ts'

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8]

/** Squares are numbered in reading order across all nine rows, like any other board's. */
export const squareAt = (board: number, cell: number): number =>
  27 * Math.floor(board / 3) + 3 * (board % 3) + 9 * Math.floor(cell / 3) + (cell % 3)

export const boardOf = (square: number): number => 3 * Math.floor(square / 27) + Math.floor((square % 9) / 3)

export const cellOf = (square: number): number => 3 * (Math.floor(square / 9) % 3) + (square % 3)

function findOutcome(cells: Position['squares'], isFull: boolean): Outcome | null {
  for (const [cell, winner] of cells.entries()) {
    const line = winner !== undefined && lineThrough(THREE, cells, cell)
    if (line) return { winner, line }
  }
  return isFull ? TIE : null
}

export const ultimate: Rules = {
  id: 'ultimate',
  width: 9,
  height: 9,
  length: 3,
  names: Array.from({ length: 81 }, (_, square) => `${boardOf(square) + 1}${cellOf(square) + 1}`),
  after(moves) {
    const squares = placeMarks(81, moves)
    const boards = NINE.map((board) => {
      const cells = NINE.map((cell) => squares[squareAt(board, cell)])
      return findOutcome(cells, !cells.includes(undefined))
    })
    const ending = findOutcome(
      boards.map((board) => board?.winner ?? undefined),
      !boards.includes(null),
    )
    // The line runs through the middles of its three boards.
    if (ending)
      return {
        squares,
        boards,
        legal: [],
        outcome: { ...ending, line: ending.line.map((board) => squareAt(board, 4)) },
      }

    const last = moves.at(-1)
    const open =
      last === undefined || boards[cellOf(last)] ? NINE.filter((board) => !boards[board]) : [cellOf(last)]
    const legal = open
      .flatMap((board) => NINE.map((cell) => squareAt(board, cell)))
      .filter((square) => squares[square] === undefined)
    return { squares, boards, legal, outcome: null }
  },
}
