import { DIRECTIONS, type Grid } from '../../rules/grid.ts'
import { otherSide, type Side } from '../../rules/types.ts'
import type { Field } from './types.ts'

/** Just enough squares in a row for a win. It is open to a side while the other side has no mark in it. */
interface Line {
  cells: Cell[]
  /** How many more marks each side needs here. It is above the line's length once the line is closed. */
  needs: [number, number]
  /** Where the line stands in each side's list of the lines with the same need. */
  places: [number, number]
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

const isFree = (cell: Cell): boolean => cell.isFree

function appeal({ lines }: Cell, side: Side): number {
  const rival = otherSide(side)
  let sum = 0
  for (const { needs } of lines) {
    const own = needs[side]
    const other = needs[rival]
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
  /** For each side, the lines that need 0 more marks, 1 more, and so on. Closed lines are in no list. */
  private readonly linesByNeed: [Line[][], Line[][]]

  constructor({ width, height, length }: Grid) {
    this.cells = Array.from({ length: width * height }, (_, square) => ({ square, isFree: true, lines: [] }))
    const lines: Line[] = []
    for (const { square } of this.cells)
      for (const [dx, dy] of DIRECTIONS) {
        const lastX = (square % width) + dx * (length - 1)
        const lastY = Math.floor(square / width) + dy * (length - 1)
        if (lastX < 0 || lastX >= width || lastY >= height) continue
        const cells: Cell[] = []
        for (let step = 0; step < length; step++) cells.push(this.cellAt(square + step * (dy * width + dx)))
        const line: Line = { cells, needs: [length, length], places: [lines.length, lines.length] }
        lines.push(line)
        for (const cell of cells) cell.lines.push(line)
      }
    const sortLines = (): Line[][] =>
      Array.from({ length: length + 1 }, (_, need) => (need === length ? [...lines] : []))
    this.linesByNeed = [sortLines(), sortLines()]
  }

  play(square: number, side: Side): void {
    this.mark(this.cellAt(square), side, 1)
  }

  undo(square: number, side: Side): void {
    this.mark(this.cellAt(square), side, -1)
  }

  distance(side: Side): number {
    const need = this.linesByNeed[side].findIndex((lines) => lines.length > 0)
    return need < 0 ? Infinity : need
  }

  mayWin(side: Side, left: number): boolean {
    const distance = this.distance(side)
    // With no move to spare, a single threat is simply blocked.
    return distance === 2 && left === 2 ? this.findForks(side).length > 0 : distance <= left
  }

  winsAtOnce(side: Side): boolean {
    return this.distance(side) === 1
  }

  legalMoves(side: Side): number[] {
    return inNaturalOrder(this.cells.filter(isFree), side)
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
    // A fork takes two moves to win, so it counts only if the other side has two left.
    const answers = other >= 2 ? this.answersToFork(side) : undefined
    return inNaturalOrder(answers ?? this.cellsOfLines(side, own, other), side)
  }

  constraint(): number {
    return 0
  }

  /** A fork is a move that leaves two different squares to win on. Each is listed as those three squares. */
  private findForks(side: Side): Cell[][] {
    const lines = this.linesByNeed[side][2] ?? []
    const forks: Cell[][] = []
    if (lines.length < 2) return forks
    const partners = new Map<Cell, Cell>()
    for (const line of lines) {
      const pair = line.cells.filter(isFree)
      for (const cell of pair) {
        const partner = pair.find((other) => other !== cell) ?? cell
        const earlier = partners.get(cell)
        if (!earlier) partners.set(cell, partner)
        else if (earlier !== partner) forks.push([cell, earlier, partner])
      }
    }
    return forks
  }

  /**
   * If the other side has a fork, this side loses in two moves unless it takes one of the fork's three squares,
   * or makes a threat that must be answered first. Undefined if the other side has no fork.
   */
  private answersToFork(side: Side): Iterable<Cell> | undefined {
    const [first, ...others] = this.findForks(otherSide(side))
    if (!first) return undefined
    const answers = this.cellsOfLines(side, 2, 0)
    for (const cell of first) if (others.every((fork) => fork.includes(cell))) answers.add(cell)
    // When every move loses, any one of them is a best one.
    return answers.size > 0 ? answers : first.slice(0, 1)
  }

  /** The free squares of the lines that this side can fill in `own` moves, or the other side in `other`. */
  private cellsOfLines(side: Side, own: number, other: number): Set<Cell> {
    const found = new Set<Cell>()
    const lists = [
      ...this.linesByNeed[side].slice(1, own + 1),
      ...this.linesByNeed[otherSide(side)].slice(1, other + 1),
    ]
    for (const lines of lists)
      for (const { cells } of lines) for (const cell of cells) if (cell.isFree) found.add(cell)
    return found
  }

  private mark(cell: Cell, side: Side, change: 1 | -1): void {
    cell.isFree = change < 0
    for (const line of cell.lines) {
      this.changeNeed(line, side, -change)
      this.changeNeed(line, otherSide(side), change * CLOSED)
    }
  }

  private changeNeed(line: Line, side: Side, change: number): void {
    const lists = this.linesByNeed[side]
    const before = line.needs[side]
    const after = (line.needs[side] += change)
    const from = before < lists.length ? lists[before] : undefined
    // The last line of the list fills the gap that this one leaves.
    const last = from?.pop()
    if (from && last && last !== line) {
      last.places[side] = line.places[side]
      from[last.places[side]] = last
    }
    const to = after < lists.length ? lists[after] : undefined
    if (to) line.places[side] = to.push(line) - 1
  }

  private cellAt(square: number): Cell {
    const cell = this.cells[square]
    if (!cell) throw new RangeError(`There is no square ${square}.`)
    return cell
  }
}
