import { segmentAt, TURN, wrapAngle } from './wheel.ts'

/** Full speed, in hundredths of a turn per millisecond. */
const SPEED = 0.16
const WIND_UP_MS = 350
/** After Stop, the wheel turns at least this far. */
const LEAST_COAST = 1.2 * TURN

export interface Motion {
  /** The angle at which the wheel began to spin or to slow. */
  from: number
  /** The milliseconds since then. */
  elapsed: number
}

export function spinningAngle({ from, elapsed }: Motion): number {
  const winding = Math.min(elapsed, WIND_UP_MS)
  return from + SPEED * (winding ** 2 / (2 * WIND_UP_MS) + elapsed - winding)
}

const coastDistance = (from: number, to: number): number => LEAST_COAST + wrapAngle(to - from - LEAST_COAST)

/** The wheel slows along a cubic curve, so it leaves full speed smoothly and creeps over the last pegs. */
export const slowingTime = (from: number, to: number): number => (3 * coastDistance(from, to)) / SPEED

export function slowingAngle({ from, elapsed }: Motion, to: number): number {
  const left = Math.max(0, 1 - elapsed / slowingTime(from, to))
  return to - coastDistance(from, to) * left ** 3
}

/** Whether the slowing wheel carries the pointer into another segment within the next `ms`. */
export function passesPeg({ from, elapsed }: Motion, to: number, ms: number): boolean {
  const before = slowingAngle({ from, elapsed }, to)
  const after = slowingAngle({ from, elapsed: elapsed + ms }, to)
  return segmentAt(before) !== segmentAt(after)
}
