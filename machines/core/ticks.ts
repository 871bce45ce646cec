import { fromCallback } from 'xstate'

/** A tick carries the milliseconds since the previous one, so a game plays the same at any frame rate. */
export interface TickEvent {
  type: 'TICK'
  ms: number
}

/** A clock that never ticks. The page provides one that does, and tests send `TICK` themselves. */
export const silentClock = fromCallback(() => undefined)
