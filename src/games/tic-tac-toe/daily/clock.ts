import { fromCallback, type EventObject } from 'xstate'
import type { Moment } from '#machines/tic-tac-toe/daily/days.ts'
import type { DailyEvent } from '#machines/tic-tac-toe/daily/setup.ts'

const MINUTE_MS = 60_000

export const readClock = (): Moment => ({ at: Date.now(), offset: -new Date().getTimezoneOffset() })

/** Counts by the local calendar, so a day on which the clocks change has 23 or 25 hours. */
export const minutesToMidnight = ({ at }: Moment): number =>
  Math.ceil((new Date(at).setHours(24, 0, 0, 0) - at) / MINUTE_MS)

const toMinute = ({ at, offset }: Moment): string => `${Math.floor(at / MINUTE_MS)} ${offset}`

/** It looks every second, because a device can wake, travel or have its clock set at any time. */
export const clock = fromCallback<EventObject>(({ sendBack }) => {
  let reported = readClock()
  const timer = setInterval(() => {
    const now = readClock()
    if (toMinute(now) === toMinute(reported)) return
    reported = now
    sendBack({ type: 'TICK', now } satisfies DailyEvent)
  }, 1000)
  return () => clearInterval(timer)
})
