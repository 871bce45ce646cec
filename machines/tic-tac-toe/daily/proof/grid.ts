import { DIRECTIONS, type Grid } from '../../rules/grid.ts'
import { otherSide, type Side } from '../../rules/types.ts'
import type { Field } from './types.ts'

/** Just enough squares in a row for a win. It is open to a side while the other side has no mark in it. */
interface Line {
  cells: Cell[]
  /** How many more marks each side needs here. It is above the line's length once the line is closed. */
  needs: [number, number]
}

interface Cell {
  square: number
  isFree: boolean
  lines: Line[]
}

/** What one of the other side's marks adds to a line's `needs`. It is more than any board has squares. */
const CLOSED = 1000

/** How much a line draws the eye, by the marks that it needs. This orders moves and never excludes one. */
const APPEAL = [0, 100_000, 400, 40, 6, 1]

const freeCells = ({ cells }: Line): Cell[] => cells.filter(({ isFree }) => isFree)

function appeal({ lines }: Cell, side: Side): number {
  let sum = 0
  for (const { needs } of lines) {
    const own = needs[side]
    const other = needs[otherSide(side)]
    // A win comes before a block. Short of a win, a block comes before a like move of one's own.
    if (own < APPEAL.length) sum += (APPEAL[own] ?? 0) * (own === 1 ? 100 : 2)
    if (other < APPEAL.length) sum += (APPEAL[other] ?? 0) * 3
  }
  return sum
}

const inNaturalOrder = (cells: Iterable<Cell>, side: Side): number[] =>
  [...cells]
    .map((cell) => ({ square: cell.square, score: appeal(cell, side) }))
    .sort((a, b) => b.score - a.score || a.square - b.square)
    .map(({ square }) => square)

/** A board on which so many in a row, or more, win. */
export class GridField implements Field {
  private readonly cells: Cell[]
  private readonly lines: Line[] = []
  /** For each side, how many lines need 0 more marks, 1 more, and so on. */
  private readonly tallies: [number[], number[]]

  constructor({ width, height, length }: Grid) {
    this.cells = Array.from({ length: width * height }, (_, square) => ({ square, isFree: true, lines: [] }))
    for (const { square } of this.cells)
      for (const [dx, dy] of DIRECTIONS) {
        const lastX = (square % width) + dx * (length - 1)
        const lastY = Math.floor(square / width) + dy * (length - 1)
        if (lastX < 0 || lastX >= width || lastY >= height) continue
        const cells = Array.from({ length }, (_, step) => this.cellAt(square + step * (dy * width + dx)))
        const line: Line = { cells, needs: [length, length] }
        this.lines.push(line)
        for (const cell of cells) cell.lines.push(line)
      }
    const tally = Array.from({ length: length + 1 }, (_, need) => (need === length ? this.lines.length : 0))
    this.tallies = [tally, [...tally]]
  }

  play(square: number, side: Side): void {
    this.mark(this.cellAt(square), side, 1)
  }

  undo(square: number, side: Side): void {
    this.mark(this.cellAt(square), side, -1)
  }

  distance(side: Side): number {
    const need = this.tallies[side].findIndex((count) => count > 0)
    return need < 0 ? Infinity : need
  }

  winsAtOnce(side: Side): boolean {
    return this.distance(side) === 1
  }

  legalMoves(side: Side): number[] {
    return inNaturalOrder(
      this.cells.filter(({ isFree }) => isFree),
      side,
    )
  }

  /**
   * Three arguments leave moves out, and each holds for the solver and for the defender.
   *
   * 1. If the other side can complete a line, every move but the block loses at once.
   * 2. If the other side can fork, see `answersToFork`.
   * 3. A line counts only if a side can still fill it in the moves that it has left. A mark in no such line
   *    changes no result, so it is a pass. A mark of one's own never does harm in this game, so any other move
   *    is at least as good as a pass, and there is another, since the solver has a line that counts.
   *
   * Quiet moves therefore stay in, as do the defender's threats and the solver's moves that forestall them.
   */
  candidates(side: Side, own: number, other: number): number[] {
    const rival = otherSide(side)
    if (this.winsAtOnce(rival)) return inNaturalOrder(this.cellsOfLines(side, 0, 1), side)
    // The solver's last move is too late for a fork, but a fork by the defender spoils a win at any time.
    const answers = other >= 2 && this.distance(rival) === 2 ? this.answersToFork(side) : undefined
    return inNaturalOrder(answers ?? this.cellsOfLines(side, own, other), side)
  }

  constraint(): number {
    return 0
  }

  /**
   * A fork is a move that leaves two different squares to win on. If the other side has one, this side loses in
   * two moves unless it takes one of those three squares, or makes a threat that must be answered first.
   * Undefined if the other side has no fork.
   */
  private answersToFork(side: Side): Set<Cell> | undefined {
    const rival = otherSide(side)
    const partners = new Map<Cell, Cell>()
    let blocks: Cell[] | undefined
    const pair = (cell: Cell, partner: Cell): void => {
      const earlier = partners.get(cell) ?? partner
      partners.set(cell, earlier)
      if (earlier === partner) return
      const fork = [cell, earlier, partner]
      blocks = blocks?.filter((block) => fork.includes(block)) ?? fork
    }
    for (const line of this.lines) {
      if (line.needs[rival] !== 2) continue
      const [first, second] = freeCells(line)
      if (!first || !second) continue
      pair(first, second)
      pair(second, first)
    }
    if (!blocks) return undefined
    const answers = new Set([...blocks, ...this.cellsOfLines(side, 2, 0)])
    // When every move loses, any one of them is a best one.
    return answers.size > 0 ? answers : new Set([...partners.keys()].slice(0, 1))
  }

  /** The free squares of the lines that this side can fill in `own` moves, or the other side in `other`. */
  private cellsOfLines(side: Side, own: number, other: number): Set<Cell> {
    const rival = otherSide(side)
    const found = new Set<Cell>()
    for (const { cells, needs } of this.lines)
      if (needs[side] <= own || needs[rival] <= other)
        for (const cell of cells) if (cell.isFree) found.add(cell)
    return found
  }

  private mark(cell: Cell, side: Side, change: 1 | -1): void {
    cell.isFree = change < 0
    for (const line of cell.lines) {
      this.changeNeed(line, side, -change)
      this.changeNeed(line, otherSide(side), change * CLOSED)
    }
  }

  private changeNeed({ needs }: Line, side: Side, change: number): void {
    const tally = this.tallies[side]
    const before = needs[side]
    const after = (needs[side] += change)
    if (before < tally.length) tally[before] = (tally[before] ?? 0) - 1
    if (after < tally.length) tally[after] = (tally[after] ?? 0) + 1
  }

  private cellAt(square: number): Cell {
    const cell = this.cells[square]
    if (!cell) throw new RangeError(`There is no square ${square}.`)
    return cell
  }
}
