import { DIRECTIONS, type Grid } from '#machines/tic-tac-toe/rules/grid.ts'
import { hashKeys } from '../table.ts'
import { PAIR, PAIRS, patternAt, THREAT, THREAT_KINDS } from './patterns.ts'

const KEYS = hashKeys(4 * 19 * 19, 1)

/** Up to this line length, a table remembers the pattern for every neighbourhood. */
const LONGEST_TABLED = 6
const patternTables: Uint8Array[] = []

/**
 * A grid that knows, for every free square and each side, what a stone there would make. A move
 * updates only the squares in line with it.
 */
export class PatternBoard {
  readonly size: number
  readonly taken: Uint8Array
  /** By `2 * square + side`. */
  readonly codes: Uint16Array
  /** The number of free squares, by `THREAT_KINDS * side + threat`. */
  readonly threats = new Int32Array(2 * THREAT_KINDS)
  side = 0
  free: number
  slot = 0
  check = 0

  /** By `2 * sideToMove + side`: the summed weights of that side's squares. */
  private readonly worth = new Int32Array(4)
  /** By `2 * line + side`, a bit for each stone. */
  private readonly stones: Int32Array
  private readonly lineLengths: number[] = []
  /** By `4 * square + direction`. */
  private readonly lineOf: Int16Array
  private readonly placeOf: Int8Array
  private readonly steps: number[]
  private readonly reach: number
  private readonly patterns: Uint8Array | undefined
  /** The codes that moves have replaced, for taking them back. */
  private readonly trail: Int32Array
  private trailEnd = 0

  /** `weights` has one for each pair of patterns of the side to move, then for each of the other side's. */
  constructor(
    { width, height, length }: Grid,
    private readonly weights: Int16Array,
  ) {
    this.size = this.free = width * height
    this.reach = length - 1
    this.taken = new Uint8Array(this.size)
    this.codes = new Uint16Array(2 * this.size)
    this.lineOf = new Int16Array(4 * this.size)
    this.placeOf = new Int8Array(4 * this.size)
    this.trail = new Int32Array(this.size * (16 * this.reach + 1))
    this.steps = DIRECTIONS.map(([dx, dy]) => dy * width + dx)
    this.patterns =
      length <= LONGEST_TABLED ? (patternTables[length] ??= new Uint8Array(1 << (4 * length - 2))) : undefined

    DIRECTIONS.forEach(([dx, dy], direction) => {
      for (let square = 0; square < this.size; square++) {
        const x = (square % width) - dx
        const isFirst = x < 0 || x >= width || square < dy * width
        const line = isFirst
          ? this.lineLengths.push(0) - 1
          : this.lineOf[4 * (square - this.steps[direction]!) + direction]!
        this.lineOf[4 * square + direction] = line
        this.placeOf[4 * square + direction] = this.lineLengths[line]!++
      }
    })
    this.stones = new Int32Array(2 * this.lineLengths.length)
    for (let at = 0; at < 2 * this.size; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const index = 4 * (at >> 1) + direction
        const outside = -1 << this.lineLengths[this.lineOf[index]!]!
        this.codes[at]! |= this.pattern(0, outside, this.placeOf[index]!) << (4 * direction)
      }
      this.count(at & 1, this.codes[at]!, 1)
    }
  }

  /** For the side to move. */
  evaluate(): number {
    return (this.worth[3 * this.side]! - this.worth[this.side + 1]!) >> 3
  }

  place(square: number): void {
    const { codes, taken, stones, trail, reach } = this
    const trailStart = this.trailEnd
    this.toggle(square, -1)
    for (let direction = 0; direction < 4; direction++) {
      const line = this.lineOf[4 * square + direction]!
      const place = this.placeOf[4 * square + direction]!
      const lineLength = this.lineLengths[line]!
      const step = this.steps[direction]!
      const shift = 4 * direction
      const last = Math.min(lineLength - 1, place + reach)
      for (let side = 0; side < 2; side++) {
        const own = stones[2 * line + side]!
        const blocked = stones[2 * line + 1 - side]! | (-1 << lineLength)
        for (let other = Math.max(0, place - reach); other <= last; other++) {
          const neighbour = square + (other - place) * step
          if (taken[neighbour] !== 0) continue
          const at = 2 * neighbour + side
          const before = codes[at]!
          const code = (before & ~(15 << shift)) | (this.pattern(own, blocked, other) << shift)
          if (code === before) continue
          trail[this.trailEnd++] = (at << 16) | before
          this.recode(at, code)
        }
      }
    }
    trail[this.trailEnd++] = trailStart
    this.side ^= 1
  }

  takeBack(square: number): void {
    this.side ^= 1
    const trailStart = this.trail[--this.trailEnd]!
    while (this.trailEnd > trailStart) {
      const change = this.trail[--this.trailEnd]!
      this.recode(change >> 16, change & 0xffff)
    }
    this.toggle(square, 1)
  }

  private toggle(square: number, freed: number): void {
    this.taken[square]! ^= 1
    this.free += freed
    this.slot ^= KEYS[4 * square + this.side]!
    this.check ^= KEYS[4 * square + this.side + 2]!
    this.count(0, this.codes[2 * square]!, freed)
    this.count(1, this.codes[2 * square + 1]!, freed)
    for (let index = 4 * square; index < 4 * square + 4; index++) {
      this.stones[2 * this.lineOf[index]! + this.side]! ^= 1 << this.placeOf[index]!
    }
  }

  private recode(at: number, code: number): void {
    this.count(at & 1, this.codes[at]!, -1)
    this.count(at & 1, code, 1)
    this.codes[at] = code
  }

  private count(side: number, code: number, by: number): void {
    const pair = PAIR[code]!
    this.threats[THREAT_KINDS * side + THREAT[code]!]! += by
    this.worth[3 * side]! += by * this.weights[pair]!
    this.worth[2 - side]! += by * this.weights[PAIRS + pair]!
  }

  private pattern(own: number, blocked: number, place: number): number {
    const { patterns, reach } = this
    if (patterns === undefined) return patternAt(own, blocked, place, reach + 1)
    const span = 2 * reach + 1
    const mask = (1 << span) - 1
    const near = ((own << reach) >> place) & mask
    const walls = ~((~blocked << reach) >> place) & mask
    const key = (near << span) | walls
    return (patterns[key] ||= patternAt(near, walls, reach, reach + 1) + 1) - 1
  }
}
