import type { FromPanel } from './game.ts'

/** Which go at a quick game this is. */
export interface Attempt {
  /** Seeds the go, and names its result. */
  id: string
  /** False once the statechart panel has had a hand in it. */
  counts: boolean
}

/** The attempt before the first. */
export const noAttempt = (salt: string): Attempt => ({ id: `${salt}.0`, counts: false })

/** The salt is this visit's, so that two tabs which carry on from one save never share an id. */
export const nextAttempt = (salt: string, { id }: Attempt, event: object): Attempt => ({
  id: `${salt}.${(Number(id.split('.').at(-1)) || 0) + 1}`,
  counts: !(event as FromPanel).fromPanel,
})

export const afterEvent = (attempt: Attempt, event: object): Attempt =>
  (event as FromPanel).fromPanel ? { ...attempt, counts: false } : attempt
