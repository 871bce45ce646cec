import { FIVE, FOUR, isOpenThree, OPEN_FOUR } from './patterns.ts'
import { PATTERN, STRETCHES } from './stretches.ts'

/* What a stone would threaten along all four lines together, from harmless to winning. */
export const QUIET = 0
export const MAKES_THREE = 1
export const MAKES_TWO_THREES = 2
export const MAKES_FOUR = 3
export const MAKES_FOUR_AND_THREE = 4
/** Two fours at once count as an open four. */
export const MAKES_OPEN_FOUR = 5
export const MAKES_FIVE = 6
export const THREATS = 7

/* A shape counts the open threes, fours and fives that a stone would make, so it is the sum of its four lines. */
const [A_THREE, A_FOUR, A_FIVE] = [1, 8, 128]
export const SHAPE_BITS = 10
export const SHAPE_MASK = (1 << SHAPE_BITS) - 1

function shapeOf(pattern: number): number {
  if (pattern === FIVE) return A_FIVE
  if (pattern === OPEN_FOUR) return 2 * A_FOUR
  if (pattern === FOUR) return A_FOUR
  return isOpenThree(pattern) ? A_THREE : 0
}

function threatOf(shape: number): number {
  if (shape >= A_FIVE) return MAKES_FIVE
  if (shape >= 2 * A_FOUR) return MAKES_OPEN_FOUR
  if (shape >= A_FOUR) return shape > A_FOUR ? MAKES_FOUR_AND_THREE : MAKES_FOUR
  if (shape >= A_THREE) return shape > A_THREE ? MAKES_TWO_THREES : MAKES_THREE
  return QUIET
}

/** By stretch: what it adds to the first side's shape, and above that to the second side's. */
export const SHAPES = Int32Array.from(
  { length: STRETCHES },
  (_, stretch) => shapeOf(PATTERN[2 * stretch]!) | (shapeOf(PATTERN[2 * stretch + 1]!) << SHAPE_BITS),
)

export const THREAT_OF_SHAPE = Uint8Array.from({ length: 1 << SHAPE_BITS }, (_, shape) => threatOf(shape))
