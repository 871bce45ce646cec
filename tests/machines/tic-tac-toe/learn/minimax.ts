// Tic-tac-toe solved afresh, with none of the product's rules or solver. A position is the list of its moves.

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number))

const squaresOf = (moves, side) => moves.filter((_, ply) => ply % 2 === side)
const hasLine = (squares) => LINES.some((line) => line.every((square) => squares.includes(square)))
const keyOf = (moves) => [0, 1].map((side) => squaresOf(moves, side).sort().join('')).join('/')

export const isWon = (moves) => hasLine(squaresOf(moves, 0)) || hasLine(squaresOf(moves, 1))

export const freeSquares = (moves) =>
  isWon(moves) ? [] : [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((square) => !moves.includes(square))

/** The squares on which a side would complete a line. */
export const winningSquares = (moves, side) =>
  freeSquares(moves).filter((square) => hasLine([...squaresOf(moves, side), square]))

const values = new Map()

/** For the side to move: 1 is a win, 0 a tie and -1 a loss. */
export function minimax(moves) {
  if (isWon(moves)) return -1
  if (moves.length === 9) return 0
  const key = keyOf(moves)
  if (!values.has(key)) values.set(key, Math.max(...freeSquares(moves).map((to) => valueOf(moves, to))))
  return values.get(key)
}

export const valueOf = (moves, square) => 0 - minimax([...moves, square])

export const bestSquares = (moves) =>
  freeSquares(moves).filter((square) => valueOf(moves, square) === minimax(moves))

/** Every position that has a move to make, once. */
export function listPositions() {
  const found = new Map([[keyOf([]), []]])
  for (const moves of found.values())
    for (const square of freeSquares(moves)) found.set(keyOf([...moves, square]), [...moves, square])
  return [...found.values()].filter((moves) => freeSquares(moves).length > 0)
}
