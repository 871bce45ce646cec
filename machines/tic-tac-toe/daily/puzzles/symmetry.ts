/** A square board can be laid down in this many ways. */
export const SYMMETRIES = 8

/**
 * Where the moves on a square board fall once it is turned or mirrored. Symmetry 0 leaves them alone. Ultimate's
 * small boards and their cells turn together, so a legal game stays legal.
 */
export function turnMoves(moves: readonly number[], width: number, symmetry: number): number[] {
  return moves.map((square) => {
    const column = square % width
    const row = Math.floor(square / width)
    const x = symmetry & 1 ? width - 1 - column : column
    const y = symmetry & 2 ? width - 1 - row : row
    return symmetry & 4 ? x * width + y : y * width + x
  })
}
