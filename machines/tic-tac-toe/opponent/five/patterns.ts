import { countBits } from '../bits.ts'

/*
 * What a stone would make along one line. A four is one stone short of five, and an open four can be
 * completed in two places. A three can become a four, and an open three an open four, and so on down.
 * The more squares make that next step, the wider a pattern is.
 */
export const DEAD = 0
export const ONE = 1
export const OPEN_ONE = 2
export const TWO = 3
export const OPEN_TWO = 4
export const WIDE_TWO = 5
export const WIDEST_TWO = 6
export const THREE = 7
export const OPEN_THREE = 8
export const WIDE_THREE = 9
export const FOUR = 10
export const OPEN_FOUR = 11
export const FIVE = 12
export const PATTERNS = 13

/** A stone bears on this many squares to either side. */
export const REACH = 4
/** A square and those within its reach along one line have a bit each. */
const STRETCH_BITS = 2 * REACH + 1
export const STRETCH_MASK = (1 << STRETCH_BITS) - 1
const MIDDLE = 1 << REACH

export const isOpenThree = (pattern: number): boolean => pattern === OPEN_THREE || pattern === WIDE_THREE
const isOpenTwo = (pattern: number): boolean => pattern >= OPEN_TWO && pattern <= WIDEST_TWO

/** One more than each pattern worked out so far. */
const known = new Uint8Array(1 << (2 * STRETCH_BITS))

/** The pattern of a stone in the middle of a stretch, given its side's stones and the squares it cannot have. */
export function patternOf(own: number, blocked: number): number {
  const key = (own << STRETCH_BITS) | blocked
  return (known[key] ||= classify(own, blocked) + 1) - 1
}

/** Names a pattern by what one more stone can turn it into. */
function classify(own: number, blocked: number): number {
  let useful = 0
  for (let window = 0b11111; window <= STRETCH_MASK; window <<= 1) {
    if ((window & blocked) !== 0) continue
    if (countBits(window & (own | MIDDLE)) === 5) return FIVE
    useful |= window
  }
  if (useful === 0) return DEAD

  const next: number[] = []
  for (let free = useful & ~own & ~MIDDLE; free !== 0; free &= free - 1)
    next.push(patternOf(own | (free & -free), ~useful & STRETCH_MASK))
  const count = (wanted: number): number => next.filter((pattern) => pattern === wanted).length
  if (count(FIVE) > 0) return count(FIVE) > 1 ? OPEN_FOUR : FOUR
  if (count(OPEN_FOUR) > 0) return count(OPEN_FOUR) > 1 ? WIDE_THREE : OPEN_THREE
  if (count(FOUR) > 0) return THREE
  const threes = count(OPEN_THREE) + count(WIDE_THREE)
  if (threes > 0) return threes > 3 ? WIDEST_TWO : threes > 2 ? WIDE_TWO : OPEN_TWO
  if (count(THREE) > 0) return TWO
  return next.some(isOpenTwo) ? OPEN_ONE : ONE
}
