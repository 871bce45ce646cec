import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline, Readable } from 'node:stream'
import { errorMessage } from '../../errors.ts'
import { UsageError } from '../usage.ts'

export interface Reply {
  type: string
  /** A stream is sent for as long as the page listens. */
  body: string | Buffer | Readable
}

/** What to answer, by path. */
export type Routes = Record<string, () => Reply | Promise<Reply>>

const LOOPBACK = '127.0.0.1'

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data: blob:; worker-src blob:; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
}

const refuse = (status: number, body: string): Reply & { status: number } => ({
  status,
  type: 'text/plain',
  body,
})

async function answer(
  routes: Routes,
  { headers, method, url = '' }: IncomingMessage,
): Promise<Reply & { status: number }> {
  // Another site can point its own name at this computer, but the browser then sends that name.
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(headers.host ?? ''))
    return refuse(403, 'Only localhost is served.')
  if (method !== 'GET' && method !== 'HEAD') return refuse(405, 'Only GET and HEAD are served.')
  const [path = ''] = url.split('?')
  const route = Object.hasOwn(routes, path) ? routes[path] : undefined
  try {
    return route ? { ...(await route()), status: 200 } : refuse(404, 'There is no such page.')
  } catch (error) {
    return refuse(500, errorMessage(error))
  }
}

/** Serves routes to this computer alone, and returns the address. Port 0 takes any that is free. */
export async function serve(routes: Routes, port: number): Promise<string> {
  const server = createServer((request, response) => {
    void answer(routes, request).then(({ status, type, body }) => {
      response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` })
      // A stream ends with an error whenever its page is closed.
      if (body instanceof Readable) pipeline(body, response, () => undefined)
      else response.end(body)
    })
  })
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'it is in use' : error.message
    throw new UsageError(`cannot listen on port ${port}: ${reason}; choose another with --port`)
  })
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`
}
