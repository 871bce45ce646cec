import { fromCallback } from 'xstate'
import type { ConnectionEvent } from '#machines/tic-tac-toe/live/connection/events.ts'
import { connectionMachine } from '#machines/tic-tac-toe/live/connection/machine.ts'
import { socket } from './socket.ts'

/** Reports that the page has come back into view, or that the network has changed. */
const wakeUps = fromCallback(({ sendBack }) => {
  const listening = new AbortController()
  const { signal } = listening
  const wake = (): void => sendBack({ type: 'WAKE' } satisfies ConnectionEvent)
  addEventListener('online', wake, { signal })
  addEventListener('offline', wake, { signal })
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal })
  return () => listening.abort()
})

/** The connection's chart with the browser's actors. */
export const connection = connectionMachine.provide({ actors: { socket, wakeUps } })
