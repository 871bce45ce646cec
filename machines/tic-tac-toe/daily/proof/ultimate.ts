import { otherSide, type Side } from '../../rules/types.ts'
import { boardOf, cellOf, squareAt } from '../../rules/ultimate.ts'
import type { Field } from './types.ts'

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8]

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
] as const

/** A set of cells is a number with one bit for each. */
const LINE_MASKS = LINES.map(([a, b, c]) => (1 << a) | (1 << b) | (1 << c))
const FULL = 0b111_111_111

/** More moves than a game has. */
const NEVER = 100

interface SmallBoard {
  index: number
  marks: [number, number]
  /** How many more marks each side needs to take this board. */
  needs: [number, number]
  isOpen: boolean
}

function countNeeded(own: number, other: number): number {
  let fewest = NEVER
  for (const line of LINE_MASKS) {
    if (line & other) continue
    let count = 0
    for (let missing = line & ~own; missing; missing &= missing - 1) count++
    fewest = Math.min(fewest, count)
  }
  return fewest
}

/** Ultimate, where a move can harm its player by where it sends the other, so that no move is ever left out. */
export class UltimateField implements Field {
  private readonly boards = NINE.map((index): SmallBoard => ({
    index,
    marks: [0, 0],
    needs: [3, 3],
    isOpen: true,
  }))
  private readonly lines = LINES.map(
    ([a, b, c]) => [this.boardAt(a), this.boardAt(b), this.boardAt(c)] as const,
  )
  private readonly played: number[] = []

  play(square: number, side: Side): void {
    this.played.push(square)
    this.toggle(square, side)
  }

  undo(square: number, side: Side): void {
    this.played.pop()
    this.toggle(square, side)
  }

  distance(side: Side): number {
    let fewest = NEVER
    for (const line of this.lines)
      fewest = Math.min(fewest, line[0].needs[side] + line[1].needs[side] + line[2].needs[side])
    return fewest
  }

  mayWin(side: Side, left: number): boolean {
    return this.distance(side) <= left
  }

  winsAtOnce(side: Side): boolean {
    const sentTo = this.sentTo()
    return this.lines.some(
      (line) =>
        line[0].needs[side] + line[1].needs[side] + line[2].needs[side] === 1 &&
        (!sentTo || (sentTo.needs[side] === 1 && line.includes(sentTo))),
    )
  }

  legalMoves(side: Side): number[] {
    const sentTo = this.sentTo()
    const moves: { square: number; score: number }[] = []
    for (const { index, marks, isOpen } of sentTo ? [sentTo] : this.boards)
      for (const cell of NINE) {
        if (!isOpen || (marks[0] | marks[1]) & (1 << cell)) continue
        const square = squareAt(index, cell)
        moves.push({ square, score: this.appeal(square, side) })
      }
    return moves.sort((a, b) => b.score - a.score || a.square - b.square).map(({ square }) => square)
  }

  candidates(side: Side): number[] {
    return this.legalMoves(side)
  }

  constraint(): number {
    return this.sentTo()?.index ?? NINE.length
  }

  /** The board that the next move must be in, unless it may be in any. */
  private sentTo(): SmallBoard | undefined {
    const last = this.played.at(-1)
    const board = last === undefined ? undefined : this.boardAt(cellOf(last))
    return board?.isOpen ? board : undefined
  }

  /** It is natural to come nearer a win, to block, to take a board, and to give neither a board nor a free move. */
  private appeal(square: number, side: Side): number {
    const rival = otherSide(side)
    this.play(square, side)
    const own = Math.min(this.distance(side), 9)
    const other = Math.min(this.distance(rival), 9)
    const takesBoard = this.boardAt(boardOf(square)).needs[side] === 0
    const gift = 3 - Math.min(this.sentTo()?.needs[rival] ?? 0, 3)
    this.undo(square, side)
    return own === 0 ? 1000 : 3 * other - 2 * own + (takesBoard ? 2 : 0) - gift
  }

  private toggle(square: number, side: Side): void {
    const board = this.boardAt(boardOf(square))
    const { marks, needs } = board
    marks[side] ^= 1 << cellOf(square)
    const first = countNeeded(marks[0], marks[1])
    const second = countNeeded(marks[1], marks[0])
    needs[0] = second === 0 ? NEVER : first
    needs[1] = first === 0 ? NEVER : second
    board.isOpen = first > 0 && second > 0 && (marks[0] | marks[1]) !== FULL
  }

  private boardAt(index: number): SmallBoard {
    const board = this.boards[index]
    if (!board) throw new RangeError(`There is no small board ${index}.`)
    return board
  }
}
