import { fromCallback } from 'xstate'
import {
  toSocketEvent,
  type SocketCommand,
  type SocketEvent,
} from '#machines/tic-tac-toe/match/live/events.ts'
import { ROOMS_PATH, type ServerMessage } from '#machines/tic-tac-toe/match/live/protocol.ts'

/** This is relative to the page, so that it holds under a sub-path. */
export const roomsUrl = (): URL => new URL(ROOMS_PATH, document.baseURI)

interface Listeners {
  onOpen: () => void
  onMessage: (message: ServerMessage) => void
  onClose: () => void
}

function readMessage(data: unknown): ServerMessage | undefined {
  try {
    return JSON.parse(String(data)) as ServerMessage
  } catch {
    return undefined
  }
}

/** Opens a WebSocket to the site's rooms. */
export function openSocket({ onOpen, onMessage, onClose }: Listeners): WebSocket {
  const webSocket = new WebSocket(roomsUrl().href.replace(/^http/, 'ws'))
  webSocket.addEventListener('open', onOpen)
  webSocket.addEventListener('close', onClose)
  webSocket.addEventListener('message', ({ data }) => {
    const message = readMessage(data)
    if (message) onMessage(message)
  })
  return webSocket
}

/** One WebSocket, as an actor. It never retries: the connection's chart decides when to start another. */
export const socket = fromCallback<SocketCommand>(({ sendBack, receive }) => {
  const report = (event: SocketEvent | undefined): void => event && sendBack(event)
  const webSocket = openSocket({
    onOpen: () => report({ type: 'OPENED' }),
    onMessage: (message) => report(toSocketEvent(message)),
    onClose: () => report({ type: 'CLOSED' }),
  })
  receive(({ message }) => {
    if (webSocket.readyState === WebSocket.OPEN) webSocket.send(JSON.stringify(message))
  })
  return () => webSocket.close()
})
