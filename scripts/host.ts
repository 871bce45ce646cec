import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createApp } from '#server/app.ts'

export interface Host {
  url: string
  /** Serves another build at the same address. */
  deploy(dir: string): void
  stop(): Promise<void>
}

/** Serves a build on a free loopback port, under a sub-path, for tests and benchmarks. */
export async function hostSite(dir = 'dist', base = '/games/crosshatch/'): Promise<Host> {
  let app = createApp(dir)
  await app.ready()
  // Like a reverse proxy, this takes the sub-path off each request and hands it to the current app.
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end()
    request.url = request.url.slice(base.length - 1)
    const current = app
    current.ready(() => current.routing(request, response))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    deploy(next) {
      app = createApp(next)
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
