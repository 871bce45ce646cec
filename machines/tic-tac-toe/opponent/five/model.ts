import { PATTERNS, TWO } from './patterns.ts'
import { SHAPE_OF_CODE, SHAPES, THREAT, type Shape } from './shapes.ts'

/** The numbers that `npm run tune` fits. */
export interface Weights {
  /** The evaluation, in `WORTH_UNIT`s of a score: by term for each side's squares, and by `tallyIndex`. */
  mover: readonly number[]
  waiter: readonly number[]
  tallies: readonly number[]
  /** A move's promise, in hundredths of its log-odds of being best: by term for each side, and by its setting. */
  attack: readonly number[]
  defence: readonly number[]
  settings: readonly number[]
}

/** Weights in the form that the search reads, with the terms of each shape summed. */
export interface Model {
  /** By code: all that a move must update about a square, in one number. See `summarise`. */
  summaries: Int32Array
  tallies: Int16Array
  attack: Int16Array
  defence: Int16Array
  settings: Int16Array
}

export const WORTH_UNIT = 8

const pairIndex = (a: number, b: number): number => (a * (a + 1)) / 2 + b
const tripleIndex = (a: number, b: number, c: number): number => (a * (a + 1) * (a + 2)) / 6 + pairIndex(b, c)
const PAIRS = pairIndex(PATTERNS, 0)
export const TERMS = PAIRS + tripleIndex(PATTERNS, 0, 0)

/**
 * A shape weighs the sum of its terms: one for each pair of its patterns, and one for its best three, so that
 * a rare shape learns from its relatives. A square with no stone in line has none, whatever the board's size.
 */
export function termsOf([a, b, c, d]: Shape): number[] {
  if (a < TWO) return []
  return [
    pairIndex(a, b),
    pairIndex(a, c),
    pairIndex(a, d),
    pairIndex(b, c),
    pairIndex(b, d),
    pairIndex(c, d),
    PAIRS + tripleIndex(a, b, c),
  ]
}

export const THREAT_BITS = 3
export const THREAT_MASK = (1 << THREAT_BITS) - 1
const WAITER_BITS = 15

/**
 * Packs a square's worth to the side to move, its worth to the side that waits, and its threat. Without the threat,
 * such numbers can be added and subtracted, and `moverPart` and `waiterPart` then take the two sums apart.
 */
const summarise = (mover: number, waiter: number, threat: number): number =>
  (((mover << WAITER_BITS) + waiter) << THREAT_BITS) | threat
export const waiterPart = (sum: number): number => (sum << (32 - WAITER_BITS)) >> (32 - WAITER_BITS)
export const moverPart = (sum: number): number => (sum - waiterPart(sum)) >> WAITER_BITS

export function buildModel(weights: Weights): Model {
  const terms = SHAPES.map(termsOf)
  const byShape = (table: readonly number[]): Int16Array =>
    Int16Array.from(terms, (own) => own.reduce((sum, term) => sum + table[term]!, 0))
  const [mover, waiter] = [byShape(weights.mover), byShape(weights.waiter)]
  const summaries = Int32Array.from(THREAT, (threat, shape) =>
    summarise(mover[shape]!, waiter[shape]!, threat),
  )
  return {
    summaries: new Int32Array(SHAPE_OF_CODE).map((shape) => summaries[shape]!),
    tallies: Int16Array.from(weights.tallies),
    attack: byShape(weights.attack),
    defence: byShape(weights.defence),
    settings: Int16Array.from(weights.settings),
  }
}
