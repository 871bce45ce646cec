import { fromCallback } from 'xstate'
import type { TickEvent } from '#machines/core/ticks.ts'

/** A longer freeze counts as only this long, so that a round cannot run out while the page is stuck. */
const LONGEST_TICK_MS = 1000

/** Sends `TICK` once a frame, with the time since the previous frame. */
export const frameClock = fromCallback(({ sendBack }) => {
  let last = performance.now()
  function tick(): void {
    frame = requestAnimationFrame(tick)
    const now = performance.now()
    const ms = Math.min(now - last, LONGEST_TICK_MS)
    last = now
    sendBack({ type: 'TICK', ms } satisfies TickEvent)
  }
  let frame = requestAnimationFrame(tick)
  return () => cancelAnimationFrame(frame)
})
