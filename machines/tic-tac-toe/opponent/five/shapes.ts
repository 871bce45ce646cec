import { FIVE, FOUR, isOpenThree, OPEN_FOUR, PATTERNS } from './patterns.ts'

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

/** The four patterns of a square, strongest first. */
export type Shape = readonly [number, number, number, number]

function threatOf([best, second]: Shape): number {
  if (best === FIVE) return MAKES_FIVE
  if (best === OPEN_FOUR || second === FOUR) return MAKES_OPEN_FOUR
  if (best === FOUR) return isOpenThree(second) ? MAKES_FOUR_AND_THREE : MAKES_FOUR
  if (isOpenThree(best)) return isOpenThree(second) ? MAKES_TWO_THREES : MAKES_THREE
  return QUIET
}

function listShapes(): Shape[] {
  const shapes: Shape[] = []
  for (let a = 0; a < PATTERNS; a++)
    for (let b = 0; b <= a; b++)
      for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) shapes.push([a, b, c, d])
  return shapes
}

/** All 1,820 shapes. Elsewhere a shape is known by its index here. */
export const SHAPES = listShapes()
export const THREAT = Uint8Array.from(SHAPES, threatOf)
export const BEST_PATTERN = Uint8Array.from(SHAPES, (shape) => shape[0])
export const SECOND_PATTERN = Uint8Array.from(SHAPES, (shape) => shape[1])

/** The shape for each code, which is a square's patterns in the order of the directions, four bits each. */
export const SHAPE_OF_CODE = new Uint16Array(1 << 16)

const DIRECTION_SHIFTS = [0, 4, 8, 12]
for (const a of DIRECTION_SHIFTS)
  for (const b of DIRECTION_SHIFTS)
    for (const c of DIRECTION_SHIFTS) {
      if (a === b || a === c || b === c) continue
      const d = 24 - a - b - c
      SHAPES.forEach((shape, index) => {
        SHAPE_OF_CODE[(shape[0] << a) | (shape[1] << b) | (shape[2] << c) | (shape[3] << d)] = index
      })
    }
