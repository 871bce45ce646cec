import type { FastifyInstance } from 'fastify'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { createApp } from '#server/app.ts'

export interface Host {
  url: string
  /** Serves another build at the same address. */
  deploy(dir: string): void
  /** Cuts every WebSocket without a goodbye, as a lost network does. */
  dropConnections(): void
  /** Replaces the server with a new one, at the same address and with the same stored rooms. */
  restart(): Promise<void>
  stop(): Promise<void>
}

interface Options {
  dir?: string
  base?: string
  /** Offers live rooms, in a temporary folder. Without this it is a static host. */
  rooms?: boolean
}

async function startApp(dir: string, folder?: string): Promise<FastifyInstance> {
  const app = createApp(dir)
  if (folder) {
    const { addRooms } = await import('#server/rooms/routes.ts')
    const { storage } = await addRooms(app, { location: { folder } })
    // On a busy machine, a test runner can take longer to load the database's code than a page waits for its room.
    await storage.open()
  }
  await app.ready()
  return app
}

/** Serves a build on a free loopback port, under a sub-path, for tests and benchmarks. */
export async function hostSite({
  dir = 'dist',
  base = '/games/crosshatch/',
  rooms,
}: Options = {}): Promise<Host> {
  const folder = rooms ? mkdtempSync(join(tmpdir(), 'crosshatch-rooms-')) : undefined
  const sockets = new Set<Duplex>()
  let app = startApp(dir, folder)
  await app

  /** Like a reverse proxy, this takes the sub-path off a request and hands it to the current app. */
  function forward(request: IncomingMessage, handle: (current: FastifyInstance) => void): boolean {
    if (!request.url?.startsWith(base)) return false
    request.url = request.url.slice(base.length - 1)
    void app.then(handle)
    return true
  }

  function dropConnections(): void {
    for (const socket of sockets) socket.destroy()
  }

  async function restart(): Promise<void> {
    dropConnections()
    app = app.then((old) => old.close()).then(() => startApp(dir, folder))
    await app
  }

  const server = createServer((request, response) => {
    if (!forward(request, (current) => current.routing(request, response))) response.writeHead(404).end()
  })
  if (rooms)
    server.on('upgrade', (request, socket, head) => {
      sockets.add(socket)
      socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy())
      if (!forward(request, (current) => current.server.emit('upgrade', request, socket, head)))
        socket.destroy()
    })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    deploy(next) {
      dir = next
      void restart()
    },
    dropConnections,
    restart,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve))
      server.closeAllConnections()
      dropConnections()
      await Promise.all([closed, (await app).close()])
      if (folder) rmSync(folder, { recursive: true, force: true })
    },
  }
}
