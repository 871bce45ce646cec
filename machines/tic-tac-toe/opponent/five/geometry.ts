import { DIRECTIONS, type Grid } from '#machines/tic-tac-toe/rules/grid.ts'
import { REACH } from './patterns.ts'
import { layOut, type Layout } from './stretches.ts'

/** How two squares lie: 0 to 3 in line at one to four steps, then a knight's move apart, nearby, or far. */
export const SPACINGS = 7
const [KNIGHT, NEARBY, FAR] = [4, 5, 6]

function spacingOf(dx: number, dy: number): number {
  const distance = Math.max(dx, dy)
  if (distance === 0 || distance > REACH) return FAR
  if (dx === 0 || dy === 0 || dx === dy) return distance - 1
  return distance === 2 ? KNIGHT : distance === 3 ? NEARBY : FAR
}

/** What never changes about a board of one size. A set of squares is `words` integers, a bit for each square. */
export class Geometry {
  readonly size: number
  readonly words: number
  /** The central square and the eight around it, where a game may begin. */
  readonly middle: number[]
  /** By direction, the difference between neighbouring squares. */
  readonly steps: Int32Array
  readonly layout: Layout
  /** By `size * square + other`. */
  readonly spacings: Uint8Array
  /** For each square, the set of those that a stone on it makes worth considering. */
  readonly surroundings: Int32Array

  constructor(grid: Grid) {
    const { width, height } = grid
    const size = (this.size = width * height)
    this.words = Math.ceil(size / 32)
    this.steps = Int32Array.from(DIRECTIONS, ([dx, dy]) => dy * width + dx)
    const centre = (height >> 1) * width + (width >> 1)
    this.middle = [centre, ...[...this.steps].flatMap((step) => [centre - step, centre + step])]
    this.layout = layOut(grid)

    this.spacings = new Uint8Array(size * size).fill(FAR)
    this.surroundings = new Int32Array(size * this.words)
    for (let square = 0; square < size; square++) {
      const [x, y] = [square % width, Math.floor(square / width)]
      for (let row = Math.max(0, y - REACH); row <= Math.min(height - 1, y + REACH); row++) {
        for (let column = Math.max(0, x - REACH); column <= Math.min(width - 1, x + REACH); column++) {
          const other = row * width + column
          const spacing = spacingOf(Math.abs(column - x), Math.abs(row - y))
          this.spacings[size * square + other] = spacing
          if (spacing < 3 || spacing === KNIGHT)
            this.surroundings[this.words * square + (other >> 5)]! |= 1 << other
        }
      }
    }
  }
}
