import { hash } from '#machines/core/hash.ts'
import { seededRandom } from '#machines/core/random.ts'

export const STARTING_BALANCE = 1000

export const PRIZES = { red: 1000, gold: 250, blue: 100, green: 10, purple: -100, grey: -500 } as const
export type Colour = keyof typeof PRIZES

/**
 * The segments in the order in which they pass the pointer, each with its percentage of the wheel.
 * A spin loses $27 on average, so every run ends.
 */
const LAYOUT: [Colour, number][] = [
  ['red', 4],
  ['grey', 7],
  ['blue', 7],
  ['green', 7],
  ['purple', 7],
  ['gold', 5],
  ['grey', 7],
  ['blue', 6],
  ['red', 4],
  ['grey', 7],
  ['green', 7],
  ['blue', 7],
  ['purple', 7],
  ['gold', 5],
  ['grey', 7],
  ['green', 6],
]

/** Angles are in hundredths of a turn, so that every edge is a whole number. */
export const TURN = 100

export interface Segment {
  colour: Colour
  from: number
  to: number
}

export const SEGMENTS: readonly Segment[] = LAYOUT.map(([colour, size], index) => {
  const from = LAYOUT.slice(0, index).reduce((sum, [, earlier]) => sum + earlier, 0)
  return { colour, from, to: from + size }
})

/** Brings an angle into the first turn. */
export const wrapAngle = (angle: number): number => angle - TURN * Math.floor(angle / TURN)

/** The segment under the pointer when the wheel is at this angle. An edge belongs to the segment that it begins. */
export const segmentAt = (angle: number): Segment =>
  SEGMENTS.reduce((found, segment) => (segment.from <= wrapAngle(angle) ? segment : found))

export const percentChance = (colour: Colour): number =>
  LAYOUT.reduce((sum, [each, size]) => sum + (each === colour ? size : 0), 0)

/** The pointer never rests nearer than this to an edge, where the eye could not tell the segment. */
const EDGE_MARGIN = 0.4

/** Where a spin will end. It is fixed before the wheel moves, so neither timing nor a reload can change it. */
export function finalAngle(run: string, spin: number): number {
  const angle = TURN * seededRandom(hash(`${run} ${spin}`))()
  const { from, to } = segmentAt(angle)
  return Math.min(to - EDGE_MARGIN, Math.max(from + EDGE_MARGIN, angle))
}
