import { daysBetween, localDay, type Day, type Moment } from './days.ts'
import { fieldName, findLatest, type Attempt, type Solve } from './records.ts'

export interface Streak {
  current: number
  best: number
}

/** Days in a row that were solved in time. */
interface Run {
  length: number
  last: Solve
}

/** How many days after `day` a moment is, in its own time zone or in the one that the player has come from. */
const daysSince = (day: Day, { at, offset }: Moment, before: Moment): number =>
  daysBetween(day, localDay({ at, offset: Math.min(offset, before.offset) }))

/** Whether a win now would count for the streak: on the puzzle's day, or on the next if it was begun on its own. */
export const isInTime = ({ day, begun }: Attempt, now: Moment): boolean =>
  localDay(now) <= day || (localDay(begun) <= day && daysSince(day, now, begun) <= 1)

export const countsForStreak = (solve: Solve): boolean => isInTime(solve, solve.solved)

/** The solves that were made after `first`, up to and with `last`. There are none if the two were made apart. */
function listSince(byField: ReadonlyMap<string, Solve>, first: Solve, last: Solve | undefined): Solve[] {
  const since = new Set<Solve>()
  let solve = last
  for (; solve && solve !== first && !since.has(solve); solve = byField.get(solve.previous ?? ''))
    since.add(solve)
  return solve === first ? [...since] : []
}

/**
 * Whether a run has missed no day by some moment. A date that a journey skipped is not missed. Nor is a day on which
 * a wrong clock offered another day's puzzle, and the player solved that.
 */
function isUnbroken({ last }: Run, moment: Moment, solvedSince: readonly Solve[]): boolean {
  const misdated = solvedSince
    .filter(countsForStreak)
    .filter(({ day }) => day < last.day || day > localDay(moment))
  return daysSince(last.day, moment, last.solved) <= 1 + misdated.length
}

function listRuns(byField: ReadonlyMap<string, Solve>): Run[] {
  const runs: Run[] = []
  for (const solve of [...byField.values()]
    .filter(countsForStreak)
    .sort((a, b) => daysBetween(b.day, a.day))) {
    const run = runs.at(-1)
    if (run?.last.day === solve.day) continue
    const moment = localDay(solve.begun) === solve.day ? solve.begun : solve.solved
    if (run && isUnbroken(run, moment, listSince(byField, run.last, solve))) {
      run.length++
      run.last = solve
    } else runs.push({ length: 1, last: solve })
  }
  return runs
}

/**
 * The streak is derived and never stored, so a wrong clock can hide it but not destroy it. A run that ends in the
 * future is alive, as the clock may have been set back. So is one that an unfinished attempt can still continue.
 */
export function findStreak(solves: readonly Solve[], now: Moment, attempts: readonly Attempt[] = []): Streak {
  const byField = new Map(solves.map((solve) => [fieldName(solve), solve]))
  const latest = findLatest(solves)
  const pending = attempts.filter(
    (attempt) => localDay(attempt.begun) === attempt.day && isInTime(attempt, now),
  )
  const chances = [now, ...pending.map(({ begun }) => begun)]

  function isAlive(run: Run): boolean {
    const since = listSince(byField, run.last, latest)
    // One solve in the future that others have followed was made while the clock was ahead.
    if (run.length === 1 && run.last.day > localDay(now) && since.length > 0) return false
    return chances.some((moment) => isUnbroken(run, moment, since))
  }

  const runs = listRuns(byField)
  const longest = (among: Run[]): number => Math.max(0, ...among.map(({ length }) => length))
  return { current: longest(runs.filter(isAlive)), best: longest(runs) }
}
