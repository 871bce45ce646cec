import * as v from 'valibot'
import { recordsFormat } from '#machines/core/ownRecords.ts'
import { isDay, type Day, type Moment } from './days.ts'

/** How far the player has come with one day's puzzle. */
export interface Attempt {
  day: Day
  /** When the puzzle was put on the screen. */
  begun: Moment
  /** The right moves so far and the computer's replies, written out as in a link. */
  moves: string
  misses: number
  hints: number
}

/** An attempt that ended in the win. It never changes. */
export interface Solve extends Attempt {
  solved: Moment
  /** The field of the solve that was made before this one. It gives their true order, which a wrong clock does not. */
  previous?: string
}

/** Everything that is stored about the puzzles, by the name of its field. */
export type Records = Readonly<Record<string, Attempt | Solve>>

/** The first part of the fields' keys in storage, and their `game` in a backup. */
export const DAILY_OWNER = 'daily'

export const isSolve = (record: Attempt): record is Solve => 'solved' in record

/** Each solve has a field of its own, so that a late one from another device never replaces one made on the day. */
export const fieldName = (record: Attempt): string =>
  isSolve(record) ? `solve.${record.day}.${record.solved.at}` : `attempt.${record.day}`

export const findAttempt = (records: Records, day: Day): Attempt | undefined => records[`attempt.${day}`]

/** Three for a solve with no wrong move and no hint, two with one or two of them, and otherwise one. */
export function countStars({ misses, hints }: Attempt): number {
  if (misses + hints === 0) return 3
  return misses + hints <= 2 ? 2 : 1
}

/** Oldest first. */
export const listSolves = (records: Records): Solve[] =>
  Object.values(records)
    .filter(isSolve)
    .sort((a, b) => a.solved.at - b.solved.at)

/** The solve that was made last. Only where two devices have been merged does the clock decide. */
export function findLatest(solves: readonly Solve[]): Solve | undefined {
  const followed = new Set(solves.map(({ previous }) => previous))
  return solves.findLast((solve) => !followed.has(fieldName(solve)))
}

// The years 1000 and 9999, between which a day is written with four digits.
const FIRST_INSTANT = -30_610_224_000_000
const LAST_INSTANT = 253_370_764_800_000
const MINUTES_A_DAY = 24 * 60

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const moment = v.object({
  at: v.pipe(v.number(), v.minValue(FIRST_INSTANT), v.maxValue(LAST_INSTANT)),
  offset: v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY)),
})
const recordSchema = v.object({
  day: v.pipe(v.string(), v.check(isDay)),
  begun: moment,
  moves: v.string(),
  misses: count,
  hints: count,
  solved: v.exactOptional(moment),
  previous: v.optional(v.string()),
})

export const dailyFormat = recordsFormat<Attempt | Solve>(recordSchema)
