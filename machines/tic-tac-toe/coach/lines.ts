import { freeSquares, lineThrough, THREE, type Grid } from '../rules/grid.ts'
import { otherSide, sideToMove, type Position, type Rules, type Side } from '../rules/types.ts'
import { boardOf, cellOf, squareAt } from '../rules/ultimate.ts'
import type { Line } from './types.ts'

type Squares = Position['squares']

/** The free squares that would complete a line for this side, each with its line. */
export function findThreats(grid: Grid, squares: Squares, side: Side): Map<number, number[]> {
  return new Map(
    freeSquares(squares).flatMap((square) => {
      const line = lineThrough(grid, squares.with(square, side), square)
      return line ? [[square, line] as const] : []
    }),
  )
}

export const toLines = (kind: Line['kind'], side: Side, threats: Map<number, number[]>): Line[] =>
  Array.from(threats, ([gap, squares]) => ({ kind, side, squares, gap }))

/** The lines through this square that a move on it would leave one mark short. */
const linesMadeBy = (kind: Line['kind'], grid: Grid, squares: Squares, side: Side, square: number): Line[] =>
  toLines(kind, side, findThreats(grid, squares.with(square, side), side)).filter((line) =>
    line.squares.includes(square),
  )

function linesOnGrid(grid: Grid, squares: Squares, side: Side, square: number): Line[] {
  const won = lineThrough(grid, squares.with(square, side), square)
  if (won) return [{ kind: 'win', side, squares: won, gap: square }]

  const them = otherSide(side)
  const threats = toLines('threat', them, findThreats(grid, squares, them))
  const attacks = linesMadeBy('attack', grid, squares, side, square)
  // A fork is worth drawing only if the move leaves the other player no line to complete first.
  const isFork = attacks.length > 1 && threats.every(({ gap }) => gap === square)
  if (threats.length > 0) return isFork ? [...threats, ...attacks] : threats
  if (attacks.length > 0) return attacks
  const theirFork = linesMadeBy('fork', grid, squares, them, square)
  return theirFork.length > 1 ? theirFork : []
}

function linesOnSmallBoard(squares: Squares, side: Side, square: number): Line[] {
  const onWholeBoard = (cell: number): number => squareAt(boardOf(square), cell)
  const cells = Array.from({ length: 9 }, (_, cell) => squares[onWholeBoard(cell)])
  return linesOnGrid(THREE, cells, side, cellOf(square)).map((line) => ({
    ...line,
    squares: line.squares.map(onWholeBoard),
    gap: onWholeBoard(line.gap),
  }))
}

/** The lines that explain the next move, if it is made on this square. */
export function explainMove(rules: Rules, moves: readonly number[], square: number): Line[] {
  const { squares } = rules.after(moves)
  const side = sideToMove(moves)
  if (rules.id === 'misere') return toLines('losing', side, findThreats(rules, squares, side))
  if (rules.id === 'ultimate') return linesOnSmallBoard(squares, side, square)
  return linesOnGrid(rules, squares, side, square)
}

/** The lines with which a reply punishes the last of these moves: the one it completes, or those of its fork. */
export function explainPunishment(rules: Rules, moves: readonly number[], reply: number): Line[] {
  const lines = explainMove(rules, moves, reply)
  const completed = lines.filter(({ kind }) => kind === 'win')
  const attacks = lines.filter(({ kind }) => kind === 'attack')
  if (completed.length > 0) return completed.map((line) => ({ ...line, kind: 'threat' }))
  return attacks.length > 1 ? attacks.map((line) => ({ ...line, kind: 'fork' })) : []
}
