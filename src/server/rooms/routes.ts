import websocket from '@fastify/websocket'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { WebSocket, WebSocketServer } from 'ws'
import { ROOMS_PATH, type RoomsInfo } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { DatabaseLocation } from '../database/location.ts'
import type { OnCreate } from '../database/open.ts'
import { closeSocket, serveSocket } from './connection.ts'
import { LIMITS, type Limits } from './limits.ts'
import { findAddress, isCrossSite, isOpenedLocally } from './request.ts'
import { RoomService } from './service.ts'

/** How long a page has to answer the server's goodbye. */
const CLOSE_GRACE_MS = 500

export interface RoomsOptions {
  location: DatabaseLocation
  /** The site's addresses for other computers. There are none while the server listens only on loopback. */
  networkUrls?: () => string[]
  /** The addresses of proxies on other computers whose `X-Forwarded-For` is believed. */
  proxies?: readonly string[]
  limits?: Partial<Limits>
  now?: () => number
  onCreate?: OnCreate
}

async function closeAll({ clients }: WebSocketServer): Promise<void> {
  const closed = [...clients].map((socket) => new Promise((resolve) => socket.once('close', resolve)))
  for (const socket of clients) closeSocket(socket, 'stopping')
  const timer = setTimeout(() => clients.forEach((socket) => socket.terminate()), CLOSE_GRACE_MS)
  await Promise.all(closed)
  clearTimeout(timer)
}

/** Adds live rooms to the app. They stop when it closes. */
export async function addRooms(app: FastifyInstance, options: RoomsOptions): Promise<RoomService> {
  const { location, networkUrls = () => [], proxies = [], now = Date.now } = options
  const limits = { ...LIMITS, ...options.limits }
  const service = new RoomService(location, limits, now, options.onCreate)

  async function describe(request: FastifyRequest, reply: FastifyReply): Promise<RoomsInfo> {
    const health = await service.checkHealth()
    // A load balancer reads the status. A page reads only the body, and so goes on offering live games.
    if (health === 'unhealthy') void reply.status(503)
    const hasRooms = health !== 'noRooms'
    // A page that was opened by any other name came over the network or through a proxy, and so can a friend.
    if (!isOpenedLocally(request.raw)) return { hasRooms, isLoopbackOnly: false }
    const [networkUrl] = networkUrls()
    return { hasRooms, isLoopbackOnly: !networkUrl, networkUrl }
  }

  // This must not wait for anything, or the socket's first messages would be lost.
  function accept(socket: WebSocket, request: FastifyRequest): void {
    const usage = service.addresses.usage(findAddress(request.raw, proxies))
    if (app.websocketServer.clients.size > limits.sockets || usage.sockets >= limits.socketsByAddress)
      return closeSocket(socket, 'tooManySockets')
    usage.sockets++
    socket.on('close', () => usage.sockets--)
    serveSocket(socket, service, usage)
  }

  await app.register(websocket, {
    options: { maxPayload: limits.messageBytes },
    // After a bad frame the library is closing the socket already, with a status that names the cause.
    errorHandler: (_error, socket) => socket.close(),
    preClose: () => closeAll(app.websocketServer),
  })
  app.route({
    method: 'GET',
    url: `/${ROOMS_PATH}`,
    onRequest(request, reply, done) {
      if (request.ws && isCrossSite(request.raw))
        void reply.status(403).send('Another site may not use rooms.\n')
      else done()
    },
    handler: describe,
    wsHandler: accept,
  })
  app.addHook('onReady', () => service.start())
  app.addHook('onClose', () => service.stop())
  return service
}
