import { lowestBit } from '../bits.ts'
import { hashKeys } from '../table.ts'
import type { Geometry } from './geometry.ts'
import { moverPart, THREAT_BITS, THREAT_MASK, waiterPart, type Model } from './model.ts'
import { patternOf, REACH, STRETCH_BITS, STRETCH_MASK } from './patterns.ts'
import {
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_OPEN_FOUR,
  QUIET,
  SHAPE_OF_CODE,
  THREAT,
  THREATS,
} from './shapes.ts'

const KEYS = hashKeys(4 * 19 * 19, 5)
/** A move changes at most the squares within its reach in four directions. */
const MOST_CHANGES = 8 * REACH

/** Both sides' patterns for a stretch, a half byte each, once worked out. A wall counts as a stone of both. */
const stretches = new Uint8Array(1 << (2 * STRETCH_BITS)).fill(255)

function learnStretch(first: number, second: number): number {
  const patterns = patternOf(first & ~second, second) | (patternOf(second & ~first, first) << 4)
  return (stretches[(first << STRETCH_BITS) | second] = patterns)
}

/** Both sides' patterns as they lie in a square's code, for the first direction. */
function patternsOf(first: number, second: number): number {
  let patterns = stretches[(first << STRETCH_BITS) | second]!
  if (patterns === 255) patterns = learnStretch(first, second)
  return (patterns | (patterns << 12)) & 0xf000f
}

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

  /** The sets of those same squares. */
  private readonly threatSets: Int32Array
  /** By square: the first side's code in the low half, and the second side's in the high half. */
  private readonly codes: Int32Array
  /** By `2 * line + side`, a bit for each stone and wall. */
  private readonly lines: Int32Array
  /** By `2 * stones + sideToMove`: the summed worth of the free squares, for the first side. */
  private readonly worths: Int32Array
  /** By `stones`, the set of squares around any stone. */
  private readonly surroundings: Int32Array
  /** For taking moves back: each changed square and its former code, and where each move's changes end. */
  private readonly trail: Int32Array
  private readonly trailEnds: Int32Array

  constructor(
    readonly geometry: Geometry,
    readonly model: Model,
  ) {
    const { size, words, walls, lineOf, placeOf } = geometry
    this.size = size
    this.words = words
    this.moves = new Int16Array(size)
    this.free = new Int32Array(words)
    this.threatSets = new Int32Array(2 * THREATS * words)
    this.codes = new Int32Array(size)
    this.lines = Int32Array.from({ length: 2 * walls.length }, (_, index) => walls[index >> 1]!)
    this.worths = new Int32Array(2 * (size + 1))
    this.surroundings = new Int32Array(words * (size + 1))
    this.trail = new Int32Array(2 * MOST_CHANGES * size)
    this.trailEnds = new Int32Array(size + 1)
    for (let index = 0; index < 4 * size; index++) {
      const square = index >> 2
      const stretch = (walls[lineOf[index]!]! >> placeOf[index]!) & STRETCH_MASK
      this.codes[square]! |= patternsOf(stretch, stretch) << (4 * (index & 3))
      this.free[square >> 5]! |= 1 << square
    }
  }

  isFree(square: number): boolean {
    return (this.free[square >> 5]! & (1 << square)) !== 0
  }

  shape(square: number, side: number): number {
    return SHAPE_OF_CODE[(this.codes[square]! >> (16 * side)) & 0xffff]!
  }

  threat(square: number, side: number): number {
    return THREAT[this.shape(square, side)]!
  }

  pattern(square: number, side: number, direction: number): number {
    return (this.codes[square]! >> (16 * side + 4 * direction)) & 15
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

  /** A side's stones and the walls within reach along one line, as a stretch. */
  stonesAlong(square: number, side: number, direction: number): number {
    const { lineOf, placeOf } = this.geometry
    const index = 4 * square + direction
    return (this.lines[2 * lineOf[index]! + side]! >> placeOf[index]!) & STRETCH_MASK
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

  /** The summed worth of the free squares, for the side to move. */
  worth(): number {
    const worth = this.worths[2 * this.stones + this.side]!
    return this.side === 0 ? worth : 0 - worth
  }

  place(square: number): void {
    const { codes, lines, trail, worths, stones, side, words, surroundings } = this
    const { lineOf, placeOf, steps, surroundings: around } = this.geometry
    const { summaries } = this.model
    this.toggle(square)
    const first = summaries[codes[square]! & 0xffff]!
    const second = summaries[codes[square]! >>> 16]!
    let firstGain = 0 - (first >> THREAT_BITS)
    let secondGain = 0 - (second >> THREAT_BITS)
    this.changeThreat(square, 0, first & THREAT_MASK, QUIET)
    this.changeThreat(square, 1, second & THREAT_MASK, QUIET)

    let end = this.trailEnds[stones]!
    for (let direction = 0; direction < 4; direction++) {
      const line = 2 * lineOf[4 * square + direction]!
      const place = placeOf[4 * square + direction]!
      const firstLine = lines[line]!
      const secondLine = lines[line + 1]!
      const step = steps[direction]!
      const shift = 4 * direction
      for (let free = (~(firstLine | secondLine) >> place) & STRETCH_MASK; free !== 0; free &= free - 1) {
        const offset = lowestBit(free) - REACH
        const neighbour = square + offset * step
        const from = place + offset
        const patterns = patternsOf((firstLine >> from) & STRETCH_MASK, (secondLine >> from) & STRETCH_MASK)
        const before = codes[neighbour]!
        const after = (before & ~(0xf000f << shift)) | (patterns << shift)
        if (after === before) continue
        codes[neighbour] = after
        trail[end++] = neighbour
        trail[end++] = before
        const oldFirst = summaries[before & 0xffff]!
        const newFirst = summaries[after & 0xffff]!
        const oldSecond = summaries[before >>> 16]!
        const newSecond = summaries[after >>> 16]!
        firstGain += (newFirst >> THREAT_BITS) - (oldFirst >> THREAT_BITS)
        secondGain += (newSecond >> THREAT_BITS) - (oldSecond >> THREAT_BITS)
        if ((((oldFirst ^ newFirst) | (oldSecond ^ newSecond)) & THREAT_MASK) === 0) continue
        this.changeThreat(neighbour, 0, oldFirst & THREAT_MASK, newFirst & THREAT_MASK)
        this.changeThreat(neighbour, 1, oldSecond & THREAT_MASK, newSecond & THREAT_MASK)
        trail[end - 2] = ~neighbour
      }
    }

    for (let word = 0; word < words; word++)
      surroundings[(stones + 1) * words + word] =
        surroundings[stones * words + word]! | around[square * words + word]!
    worths[2 * stones + 2] = worths[2 * stones]! + moverPart(firstGain) - waiterPart(secondGain)
    worths[2 * stones + 3] = worths[2 * stones + 1]! + waiterPart(firstGain) - moverPart(secondGain)
    this.trailEnds[stones + 1] = end
    this.moves[stones] = square
    this.stones = stones + 1
    this.side = side ^ 1
  }

  takeBack(): void {
    const { codes, trail } = this
    const stones = --this.stones
    const square = this.moves[stones]!
    this.side ^= 1
    for (let at = this.trailEnds[stones]!, end = this.trailEnds[stones + 1]!; at < end; at += 2) {
      const neighbour = trail[at]!
      // The trail holds the complement of a square whose threats changed.
      if (neighbour >= 0) codes[neighbour] = trail[at + 1]!
      else this.restoreThreats(~neighbour, trail[at + 1]!)
    }
    this.changeThreat(square, 0, QUIET, this.threat(square, 0))
    this.changeThreat(square, 1, QUIET, this.threat(square, 1))
    this.toggle(square)
  }

  /** How many moves from the start this game has in common with the one on the board. */
  sharedWith(moves: readonly number[]): number {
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

  private restoreThreats(square: number, code: number): void {
    const first = this.threat(square, 0)
    const second = this.threat(square, 1)
    this.codes[square] = code
    this.changeThreat(square, 0, first, this.threat(square, 0))
    this.changeThreat(square, 1, second, this.threat(square, 1))
  }

  private toggle(square: number): void {
    const { side, lines } = this
    const { lineOf, placeOf } = this.geometry
    this.free[square >> 5]! ^= 1 << square
    this.slot ^= KEYS[4 * square + side]!
    this.check ^= KEYS[4 * square + side + 2]!
    for (let index = 4 * square; index < 4 * square + 4; index++)
      lines[2 * lineOf[index]! + side]! ^= 1 << (placeOf[index]! + REACH)
  }

  private changeThreat(square: number, side: number, from: number, to: number): void {
    if (from === to) return
    const { counts, threatSets, words } = this
    counts[THREATS * side + from]!--
    counts[THREATS * side + to]!++
    threatSets[(THREATS * side + from) * words + (square >> 5)]! ^= 1 << square
    threatSets[(THREATS * side + to) * words + (square >> 5)]! ^= 1 << square
  }
}
