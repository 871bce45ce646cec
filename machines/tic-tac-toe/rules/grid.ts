import { otherSide, sideToMove, type Position, type Rules, type Side } from './types.ts'

export interface Grid {
  width: number
  height: number
  /** How many in a row end the game. */
  length: number
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const

/** The first long-enough run of one side's marks through this square. */
export function lineThrough(grid: Grid, squares: Position['squares'], square: number): number[] | undefined {
  const { width, height, length } = grid
  const side = squares[square]
  const holds = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && squares[y * width + x] === side
  for (const [dx, dy] of DIRECTIONS) {
    let x = square % width
    let y = Math.floor(square / width)
    while (holds(x - dx, y - dy)) [x, y] = [x - dx, y - dy]
    const line: number[] = []
    for (; holds(x, y); x += dx, y += dy) line.push(y * width + x)
    if (line.length >= length) return line
  }
  return undefined
}

export function placeMarks(size: number, moves: readonly number[]): (Side | undefined)[] {
  const squares = new Array<Side | undefined>(size).fill(undefined)
  moves.forEach((move, ply) => (squares[move] = ply % 2 === 0 ? 0 : 1))
  return squares
}

export const freeSquares = (squares: Position['squares']): number[] =>
  [...squares.keys()].filter((square) => squares[square] === undefined)

export function gridRules(id: string, grid: Grid): Rules {
  return {
    id,
    ...grid,
    nameOf: (square) => String(square + 1),
    after(moves) {
      const squares = placeMarks(grid.width * grid.height, moves)
      const last = moves.at(-1)
      const line = last === undefined ? undefined : lineThrough(grid, squares, last)
      if (line) return { squares, legal: [], outcome: { winner: otherSide(sideToMove(moves)), line } }
      const legal = freeSquares(squares)
      return { squares, legal, outcome: legal.length > 0 ? null : { winner: null, line: [] } }
    },
  }
}
