import { nextAttempt, type Attempt } from '#machines/core/attempt.ts'
import { finalAngle, PRIZES, segmentAt, STARTING_BALANCE } from './rules/wheel.ts'

/** One game, from the starting balance until the money is gone or the player leaves. */
export interface Run {
  attempt: Attempt
  balance: number
  /** How many spins have been paid. */
  spins: number
}

/** The key that every result is stored under, as the wheel has only one level. */
export const WHEEL_LEVEL = 'wheel'

/** The middle of the first segment. */
const FIRST_ANGLE = 2

export const newRun = (salt: string, previous: Attempt): Run => ({
  attempt: nextAttempt(salt, previous),
  balance: STARTING_BALANCE,
  spins: 0,
})

/** Where the last paid spin left the wheel. */
export const restingAngle = ({ attempt, spins }: Run): number =>
  spins > 0 ? finalAngle(attempt.id, spins - 1) : FIRST_ANGLE

/** Where the next spin to be paid will end. */
export const targetAngle = ({ attempt, spins }: Run): number => finalAngle(attempt.id, spins)

export const prizeAt = (angle: number): number => PRIZES[segmentAt(angle).colour]
