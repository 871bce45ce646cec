import { otherSide, sideToMove, type Outcome, type Position, type Rules, type Side } from './types.ts'

export type Grid = Pick<Rules, 'width' | 'height' | 'length'>

export const THREE: Grid = { width: 3, height: 3, length: 3 }

export const TIE: Outcome = { winner: null, line: [] }

export const DIRECTIONS = [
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

/** In misère, the player who makes the line loses. */
export function gridRules(
  id: string,
  grid: Grid,
  nameSquare: (square: number) => string,
  misere = false,
): Rules {
  const names = Array.from({ length: grid.width * grid.height }, (_, square) => nameSquare(square))
  return {
    id,
    ...grid,
    names,
    after(moves) {
      const squares = placeMarks(names.length, moves)
      const last = moves.at(-1)
      const line = last === undefined ? undefined : lineThrough(grid, squares, last)
      const next = sideToMove(moves)
      if (line) return { squares, legal: [], outcome: { winner: misere ? next : otherSide(next), line } }
      const legal = freeSquares(squares)
      return { squares, legal, outcome: legal.length > 0 ? null : TIE }
    },
  }
}
