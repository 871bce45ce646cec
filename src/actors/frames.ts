import { fromCallback } from 'xstate'

/** After a freeze this long the game picks up where it stood, rather than play itself out unseen. */
const LONGEST_TICK_MS = 1000

/** Ticks once a frame, with the time since the last. */
export const frameClock = fromCallback(({ sendBack }) => {
  let last = performance.now()
  function tick(): void {
    frame = requestAnimationFrame(tick)
    const now = performance.now()
    const ms = Math.min(now - last, LONGEST_TICK_MS)
    last = now
    sendBack({ type: 'TICK', ms })
  }
  let frame = requestAnimationFrame(tick)
  return () => cancelAnimationFrame(frame)
})
