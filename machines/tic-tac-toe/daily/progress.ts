import { findSolve, findToday, isPublished } from './attempt.ts'
import { daysBetween, localDay, type Day, type Moment } from './days.ts'
import { FIRST_DAY } from './puzzles/index.ts'
import { countStars, findAttempt, findLatest, listSolves, type Records } from './records.ts'
import { countsForStreak } from './streak.ts'

/** How a day stands in the calendar. */
export interface DayProgress {
  day: Day
  state: 'unpublished' | 'unplayed' | 'begun' | 'solved' | 'solvedLate'
  /** None until it is solved. */
  stars: number
  isToday: boolean
}

export function listProgress(days: readonly Day[], records: Records, now: Moment): DayProgress[] {
  const solves = listSolves(records)
  return days.map((day) => {
    const unsolved = { day, stars: 0, isToday: day === findToday(now) }
    if (!isPublished(day, now)) return { ...unsolved, state: 'unpublished' }
    const solve = findSolve(solves, day, now)
    if (!solve) return { ...unsolved, state: findAttempt(records, day) ? 'begun' : 'unplayed' }
    return { ...unsolved, state: countsForStreak(solve) ? 'solved' : 'solvedLate', stars: countStars(solve) }
  })
}

/** Whether the date is before the first puzzle, or further behind the last solve than any journey could put it. */
export function isClockBehind(records: Records, now: Moment): boolean {
  const latest = findLatest(listSolves(records))
  return localDay(now) < FIRST_DAY || (latest !== undefined && daysBetween(localDay(now), latest.day) > 2)
}
