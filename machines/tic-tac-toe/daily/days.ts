/* eslint-disable no-restricted-globals -- Date serves as a calendar here, and is never asked for the time. */

/** A calendar date, such as `2026-12-25`. Days sort as text does. */
export type Day = string

/** An instant, with the time zone that the device was in. */
export interface Moment {
  /** Unix milliseconds. */
  at: number
  /** How many minutes the local clock was ahead of UTC. */
  offset: number
}

const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS

// Dates are counted in UTC, where daylight saving never makes a day longer or shorter.
const toDay = (ms: number): Day => new Date(ms).toISOString().slice(0, 10)

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && toDay(Date.parse(text)) === text

/** The date that the local calendar showed at a moment. */
export const localDay = ({ at, offset }: Moment): Day => toDay(at + offset * MINUTE_MS)

export const addDays = (day: Day, count: number): Day => toDay(Date.parse(day) + count * DAY_MS)

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS

/** From 0 for Monday to 6 for Sunday. */
export const weekday = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7

const daysFrom = (first: Day, length: number): Day[] =>
  Array.from({ length }, (_, index) => addDays(first, index))

/** The days of this day's week, from Monday. */
export const listWeek = (day: Day): Day[] => daysFrom(addDays(day, -weekday(day)), 7)

/** The first day of this day's month, or of the month that is `count` months later. */
export function startOfMonth(day: Day, count = 0): Day {
  const date = new Date(day)
  return toDay(date.setUTCMonth(date.getUTCMonth() + count, 1))
}

export function listMonth(day: Day): Day[] {
  const first = startOfMonth(day)
  return daysFrom(first, daysBetween(first, startOfMonth(day, 1)))
}
