import type { FastifyInstance } from 'fastify'
import type { IncomingMessage } from 'node:http'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import type { Plugin } from 'vite'
import type * as App from '../../src/server/app.ts'
import type * as Rooms from '../../src/server/rooms/routes.ts'

/** Gives `npm run dev` live rooms, kept in Vite's cache. A change to the server's code needs a restart. */
export const devRooms = (): Plugin => ({
  name: 'dev-rooms',
  apply: 'serve',
  configureServer(server) {
    const { httpServer, config } = server
    if (!httpServer) return

    async function start(): Promise<FastifyInstance> {
      const { createApp } = (await server.ssrLoadModule('/src/server/app.ts')) as typeof App
      const { addRooms } = (await server.ssrLoadModule('/src/server/rooms/routes.ts')) as typeof Rooms
      const app = createApp(config.publicDir)
      const location = { folder: join(config.cacheDir, 'rooms') }
      await addRooms(app, { location, networkUrls: () => server.resolvedUrls?.network ?? [] })
      await app.ready()
      httpServer?.once('close', () => void app.close())
      return app
    }

    let app: Promise<FastifyInstance> | undefined
    const startOnce = (): Promise<FastifyInstance> => (app ??= start())
    server.middlewares.use((request, response, next) => {
      if (request.url === '/rooms') startOnce().then((started) => started.routing(request, response), next)
      else next()
    })
    httpServer.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      if (request.url !== '/rooms') return
      const drop = (): void => void socket.destroy()
      socket.on('error', drop)
      startOnce().then((started) => started.server.emit('upgrade', request, socket, head), drop)
    })
  },
})
