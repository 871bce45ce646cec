import { lowestBit } from '../bits.ts'
import { hashKeys } from '../table.ts'
import type { Geometry } from './geometry.ts'
import { REACH, STRETCH_MASK } from './patterns.ts'
import {
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_OPEN_FOUR,
  QUIET,
  SHAPE_BITS,
  SHAPE_MASK,
  SHAPES,
  THREAT_OF_SHAPE,
  THREATS,
} from './shapes.ts'
import { addStone, amountOf, PATTERN, placeOf, STONES } from './stretches.ts'

const KEYS = hashKeys(4 * 19 * 19, 5)
/** A move changes each side's threat at most on its square and those within its reach. */
const MOST_CHANGES = 2 * (1 + 8 * REACH)
const THREAT_BITS = 3
const THREAT_MASK = (1 << THREAT_BITS) - 1

/**
 * A five-in-a-row board that knows, for every free square and each side, what a stone there would
 * make. A move updates only the squares in line with it.
 */
export class Board {
  readonly size: number
  readonly words: number
  side = 0
  /** The number of moves made. */
  stones = 0
  /** The position's two hashes. */
  slot = 0
  check = 0
  readonly moves: Int16Array
  /** The set of free squares. */
  readonly free: Int32Array
  /** By `THREATS * side + threat`: the number of free squares with that threat. `QUIET` ones are not counted. */
  readonly counts = new Int32Array(2 * THREATS)

  /** By `4 * square + direction`. */
  readonly stretches: Uint16Array

  /** The sets of the squares in `counts`. */
  private readonly threatSets: Int32Array
  /** By `2 * square + side`. A taken square is `QUIET`. */
  private readonly threats: Uint8Array
  /** By `stones`, the set of squares around any stone. */
  private readonly surroundings: Int32Array
  /** For taking moves back: the changes to `threats`, each an index and the former threat packed in one number. */
  private readonly trail: Int32Array
  /** By `stones`, where that move's changes begin. */
  private readonly trailStarts: Int32Array
  private trailEnd = 0

  constructor(readonly geometry: Geometry) {
    const { size, words, layout } = geometry
    this.size = size
    this.words = words
    this.moves = new Int16Array(size)
    this.free = new Int32Array(words)
    this.stretches = layout.empty.slice()
    this.threatSets = new Int32Array(2 * THREATS * words)
    this.threats = new Uint8Array(2 * size)
    this.surroundings = new Int32Array(words * (size + 1))
    this.trail = new Int32Array(MOST_CHANGES * size)
    this.trailStarts = new Int32Array(size)
    for (let square = 0; square < size; square++) this.free[square >> 5]! |= 1 << square
  }

  isFree(square: number): boolean {
    return (this.free[square >> 5]! & (1 << square)) !== 0
  }

  threat(square: number, side: number): number {
    return this.threats[2 * square + side]!
  }

  pattern(square: number, side: number, direction: number): number {
    return PATTERN[2 * this.stretches[4 * square + direction]! + side]!
  }

  /** How many of the four lines through a square have at least this pattern. */
  linesWith(square: number, side: number, least: number): number {
    let lines = 0
    for (let direction = 0; direction < 4; direction++)
      if (this.pattern(square, side, direction) >= least) lines++
    return lines
  }

  has(side: number, threat: number): boolean {
    return this.counts[THREATS * side + threat]! > 0
  }

  canMakeFour(side: number): boolean {
    return (
      this.has(side, MAKES_FOUR) || this.has(side, MAKES_FOUR_AND_THREE) || this.has(side, MAKES_OPEN_FOUR)
    )
  }

  /** One word of the set of squares where a side has this threat. */
  threatWord(side: number, threat: number, word: number): number {
    return this.threatSets[(THREATS * side + threat) * this.words + word]!
  }

  /** One word of the set of squares where a side makes a four of any kind. */
  fourWord(side: number, word: number): number {
    return (
      this.threatWord(side, MAKES_FOUR, word) |
      this.threatWord(side, MAKES_FOUR_AND_THREE, word) |
      this.threatWord(side, MAKES_OPEN_FOUR, word)
    )
  }

  /** One word of the set of free squares around the stones. */
  nearWord(word: number): number {
    return this.surroundings[this.stones * this.words + word]! & this.free[word]!
  }

  /** The first square where a side has this threat, or -1. */
  squareWith(side: number, threat: number): number {
    for (let word = 0; word < this.words; word++) {
      const bits = this.threatWord(side, threat, word)
      if (bits !== 0) return 32 * word + lowestBit(bits)
    }
    return -1
  }

  /** A side's stones and the walls within reach along one line, a bit for each. */
  stonesAlong(square: number, side: number, direction: number): number {
    return STONES[2 * this.stretches[4 * square + direction]! + side]!
  }

  freeAlong(square: number, direction: number): number {
    return STRETCH_MASK & ~(this.stonesAlong(square, 0, direction) | this.stonesAlong(square, 1, direction))
  }

  /** The square left free of the five in which a stone here makes a four, or -1. */
  partnerOfFour(square: number, side: number, direction: number): number {
    const { steps } = this.geometry
    const own = this.stonesAlong(square, side, direction) | (1 << REACH)
    const blocked = this.stonesAlong(square, side ^ 1, direction)
    for (let window = 0b11111; window <= STRETCH_MASK; window <<= 1) {
      const missing = window & ~own
      if ((window & blocked) === 0 && (missing & (missing - 1)) === 0)
        return square + (lowestBit(missing) - REACH) * steps[direction]!
    }
    return -1
  }

  place(square: number): void {
    const { stones, words, surroundings, stretches } = this
    const { surroundings: around, layout } = this.geometry
    const { links, starts } = layout
    for (let word = 0; word < words; word++)
      surroundings[(stones + 1) * words + word] =
        surroundings[stones * words + word]! | around[square * words + word]!
    this.trailStarts[stones] = this.trailEnd
    this.toggle(square)
    this.changeThreat(2 * square, QUIET)
    this.changeThreat(2 * square + 1, QUIET)

    const digit = 1 + this.side
    for (let at = starts[square]!, end = starts[square + 1]!; at < end; at++) {
      const link = links[at]!
      const place = placeOf(link)
      const before = stretches[place]!
      const after = before + Math.imul(digit, amountOf(link))
      stretches[place] = after
      if (SHAPES[before] !== SHAPES[after] && this.isFree(place >> 2)) this.findThreats(place >> 2)
    }
    this.moves[this.stones++] = square
    this.side ^= 1
  }

  takeBack(): void {
    const square = this.moves[--this.stones]!
    this.side ^= 1
    this.toggle(square)
    addStone(this.stretches, this.geometry.layout, square, -1 - this.side)
    for (const start = this.trailStarts[this.stones]!; this.trailEnd > start;) {
      const change = this.trail[--this.trailEnd]!
      this.setThreat(change >> THREAT_BITS, change & THREAT_MASK)
    }
  }

  /** How many moves from the start this game has in common with the one on the board. */
  sharedWith(moves: ArrayLike<number>): number {
    let shared = 0
    while (shared < this.stones && this.moves[shared] === moves[shared]) shared++
    return shared
  }

  /** Makes the board show this game. */
  show(moves: readonly number[]): void {
    const shared = this.sharedWith(moves)
    while (this.stones > shared) this.takeBack()
    for (const move of moves.slice(shared)) this.place(move)
  }

  private toggle(square: number): void {
    this.free[square >> 5]! ^= 1 << square
    this.slot ^= KEYS[4 * square + this.side]!
    this.check ^= KEYS[4 * square + this.side + 2]!
  }

  private findThreats(square: number): void {
    const { stretches } = this
    const shapes =
      SHAPES[stretches[4 * square]!]! +
      SHAPES[stretches[4 * square + 1]!]! +
      SHAPES[stretches[4 * square + 2]!]! +
      SHAPES[stretches[4 * square + 3]!]!
    this.changeThreat(2 * square, THREAT_OF_SHAPE[shapes & SHAPE_MASK]!)
    this.changeThreat(2 * square + 1, THREAT_OF_SHAPE[shapes >> SHAPE_BITS]!)
  }

  /** Sets one of `threats` in a way that can be taken back. */
  private changeThreat(index: number, to: number): void {
    if (this.threats[index] === to) return
    this.trail[this.trailEnd++] = (index << THREAT_BITS) | this.threats[index]!
    this.setThreat(index, to)
  }

  private setThreat(index: number, to: number): void {
    const { counts, threats, threatSets, words } = this
    const square = index >> 1
    const before = THREATS * (index & 1) + threats[index]!
    const after = THREATS * (index & 1) + to
    threats[index] = to
    counts[before]!--
    counts[after]!++
    threatSets[before * words + (square >> 5)]! ^= 1 << square
    threatSets[after * words + (square >> 5)]! ^= 1 << square
  }
}
