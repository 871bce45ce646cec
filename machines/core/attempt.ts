import * as v from 'valibot'

/** One round of a quick game, or one try at a level. */
export interface Attempt {
  /** Seeds the round, and names its result. */
  id: string
  /** Whether the result may be recorded. It is false for a practice round. */
  eligible: boolean
}

/** An attempt as saves hold it. */
export interface StoredAttempt {
  id: string
  counts: boolean
}

export const storedAttemptSchema = v.object({ id: v.string(), counts: v.boolean() })

export const toStoredAttempt = ({ id, eligible }: Attempt): StoredAttempt => ({ id, counts: eligible })

export const fromStoredAttempt = ({ id, counts }: StoredAttempt): Attempt => ({ id, eligible: counts })

/** The placeholder that a game holds before its first round. */
export const noAttempt = (salt: string): Attempt => ({ id: `${salt}.0`, eligible: false })

/** The salt belongs to this visit, so two tabs that carry on from one save never share an id. */
export const nextAttempt = (salt: string, { id }: Attempt): Attempt => ({
  id: `${salt}.${(Number(id.split('.').at(-1)) || 0) + 1}`,
  eligible: true,
})

export const asPractice = (attempt: Attempt): Attempt => ({ ...attempt, eligible: false })
