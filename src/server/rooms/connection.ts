import * as v from 'valibot'
import type { RawData, WebSocket } from 'ws'
import {
  pageMessage,
  type PageMessage,
  type ServerMessage,
} from '#machines/tic-tac-toe/match/live/protocol.ts'
import { WorkQueue } from '../database/queue.ts'
import type { Usage } from './addresses.ts'
import { Allowance } from './allowance.ts'
import type { Limits } from './limits.ts'
import type { RoomService } from './service.ts'
import { Visitor } from './visitor.ts'

/** The WebSocket status for each reason that the server gives for closing. */
const CLOSE_STATUS = { stopping: 1001, tooFast: 1008, notInRoom: 1008, tooManySockets: 1013 }

export const closeSocket = (socket: WebSocket, reason: keyof typeof CLOSE_STATUS): void =>
  socket.close(CLOSE_STATUS[reason], reason)

function parseMessage(data: RawData, isBinary: boolean): PageMessage | undefined {
  if (isBinary || !Buffer.isBuffer(data)) return undefined
  try {
    return v.parse(pageMessage, JSON.parse(data.toString()))
  } catch {
    return undefined
  }
}

/** Drops a socket whose other end has gone without a word, as a sleeping phone does. */
function dropWhenDead(socket: WebSocket, { pingMs, pongMs }: Limits): void {
  const timers = [
    setTimeout(() => socket.ping(), pingMs),
    setTimeout(() => socket.terminate(), pingMs + pongMs),
  ]
  const startAgain = (): void => timers.forEach((timer) => timer.refresh())
  socket.on('message', startAgain).on('pong', startAgain)
  socket.on('close', () => timers.forEach((timer) => clearTimeout(timer)))
}

/** Checks a socket's messages, and gives them to its visitor in order. */
export function serveSocket(socket: WebSocket, service: RoomService, usage: Usage): void {
  const { limits } = service
  const visitor = new Visitor(service, usage, send)
  const messages = new Allowance(limits.messages)
  const excess = new Allowance(limits.excessMessages)
  const queue = new WorkQueue(() => true)

  function send(message: ServerMessage): void {
    if (socket.bufferedAmount > limits.unsentBytes) socket.terminate()
    else socket.send(JSON.stringify(message))
  }

  function isTooFast(): boolean {
    if (queue.length < limits.messages.burst && messages.take()) return false
    if (!excess.take()) closeSocket(socket, 'tooFast')
    return true
  }

  async function answer(message: Exclude<PageMessage, { type: 'ping' }>): Promise<void> {
    try {
      const code = await queue.run(() => visitor.handle(message))
      if (code) send({ type: 'refused', code, of: message.type })
    } catch (error) {
      service.logFailure(error)
      send({ type: 'refused', code: 'unavailable', of: message.type })
    }
  }

  socket.on('message', (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return
    const message = parseMessage(data, isBinary)
    if (isTooFast()) return send({ type: 'refused', code: 'tooFast', of: message?.type })
    if (!message) return send({ type: 'refused', code: 'badMessage' })
    // A ping does not queue, so that a slow database is not mistaken for a dead connection.
    if (message.type === 'ping') return send({ type: 'pong', revision: visitor.revision })
    void answer(message)
  })
  // The library answers a WebSocket's own pings, but they count too.
  socket.on('ping', isTooFast)

  dropWhenDead(socket, limits)
  const loitering = setInterval(() => {
    if (visitor.revision === undefined) closeSocket(socket, 'notInRoom')
  }, limits.joinMs)
  socket.on('close', () => {
    clearInterval(loitering)
    visitor.leave()
    // A message that is still being carried out may yet enter a room.
    void queue.drain().then(() => visitor.leave())
  })
}
