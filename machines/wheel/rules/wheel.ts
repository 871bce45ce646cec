import { hash } from '#machines/core/hash.ts'
import { seededRandom } from '#machines/core/random.ts'

export const STARTING_BALANCE = 1000

export const PRIZES = { red: 1000, gold: 250, blue: 100, green: 10, purple: -100, grey: -500 } as const
export type Colour = keyof typeof PRIZES

/** In the order they pass the pointer, each with its hundredths of the wheel. A spin loses $27 on average, so runs end. */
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

const wrap = (angle: number): number => angle - TURN * Math.floor(angle / TURN)

/** The segment under the pointer when the wheel is at this angle. An edge belongs to the segment that it begins. */
export const segmentAt = (angle: number): Segment =>
  SEGMENTS.findLast(({ from }) => from <= wrap(angle)) as Segment

export const percentChance = (colour: Colour): number =>
  LAYOUT.reduce((sum, [each, size]) => sum + (each === colour ? size : 0), 0)

/** The pointer never rests nearer than this to an edge, where the eye could not tell the segment. */
const PEG = 0.4

/** Where a spin will end. It is fixed before the wheel moves, so neither timing nor a reload can change it. */
export function finalAngle(run: string, spin: number): number {
  const angle = TURN * seededRandom(hash(`${run} ${spin}`))()
  const { from, to } = segmentAt(angle)
  return Math.min(to - PEG, Math.max(from + PEG, angle))
}

/** Hundredths of a turn in a millisecond, at full speed. */
const SPEED = 0.16
const WIND_UP_MS = 350
const LEAST_COAST = 1.2 * TURN

export interface Motion {
  /** The angle at which this phase began, and the time since. */
  from: number
  elapsed: number
}

export function spinningAngle({ from, elapsed }: Motion): number {
  const winding = Math.min(elapsed, WIND_UP_MS)
  return from + SPEED * (winding ** 2 / (2 * WIND_UP_MS) + elapsed - winding)
}

const coastDistance = (from: number, to: number): number => LEAST_COAST + wrap(to - from - LEAST_COAST)

/** Friction that fades with speed: the wheel leaves full speed smoothly, and creeps over the last pegs. */
export const slowingTime = (from: number, to: number): number => (3 * coastDistance(from, to)) / SPEED

export function slowingAngle({ from, elapsed }: Motion, to: number): number {
  const left = Math.max(0, 1 - elapsed / slowingTime(from, to))
  return to - coastDistance(from, to) * left ** 3
}

export const money = (amount: number): string =>
  `${amount < 0 ? '-' : ''}$${Math.abs(amount).toLocaleString('en')}`
