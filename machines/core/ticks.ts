import { fromCallback } from 'xstate'

/** What a timed game hears. A tick carries the milliseconds since the last, so frame rate cannot matter. */
export type ClockEvent = { type: 'TICK'; ms: number } | { type: 'PAUSE' } | { type: 'RESUME' }

/** Sends `TICK` while it is invoked. The page provides the real one, and tests send ticks themselves. */
export const silentClock = fromCallback(() => undefined)
