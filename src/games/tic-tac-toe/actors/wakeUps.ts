import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import type { LiveEvent } from '#machines/tic-tac-toe/match/live/events.ts'

/** Reports that the page has come back into view, or that the network has changed. */
export const wakeUps = fromCallback(({ sendBack }) => {
  const wake = (): void => sendBack({ type: 'WAKE' } satisfies LiveEvent)
  const stops = [
    useEventListener(['online', 'offline'], wake),
    useEventListener(document, 'visibilitychange', () => document.hidden || wake()),
  ]
  return () => stops.forEach((stop) => stop())
})
