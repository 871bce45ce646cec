import fastifyStatic from '@fastify/static'
import Fastify, {
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify'
import { readFile } from 'node:fs/promises'
import { IncomingMessage } from 'node:http'
import { extname, resolve } from 'node:path'
import { LENGTHS } from '#machines/choices/rules/question.ts'
import { policyHeader, SECURITY_HEADERS } from './policy.ts'

/** Nothing is cached unless its route says so. */
const DEFAULT_HEADERS = { ...SECURITY_HEADERS, 'Cache-Control': 'no-store' }

/** The longest parameter is a question's id, and a character can take 12 bytes in an address. */
const MAX_PARAM_LENGTH = 12 * LENGTHS.id

/** Matches a path that names a hidden file or a parent folder, or that no file can have. */
const FORBIDDEN_PATH = /\/\.|[\\\0]/

/** A connection that never finishes its TLS handshake would keep a stopping server waiting for two minutes. */
const HANDSHAKE_TIMEOUT_MS = 10_000

/** A certificate, with any chain after it, and its private key. Both are in PEM format. */
export interface Certificate {
  cert: Buffer
  key: Buffer
}

type FileRequest = FastifyRequest<{ Params: { '*': string } }>

/**
 * Once WebSockets are served, Node leaves the body of every request with an `Upgrade` header unread. Some clients,
 * such as `curl --http2` and Java's, offer HTTP/2 that way, and must still be answered as usual.
 */
class WebSocketOnlyUpgrade extends IncomingMessage {
  declare private asksToUpgrade: boolean

  set upgrade(asksToUpgrade: boolean) {
    this.asksToUpgrade = asksToUpgrade
  }

  get upgrade(): boolean {
    return this.asksToUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket'
  }
}

function sendText(reply: FastifyReply, status: number, text: string): FastifyReply {
  return reply.status(status).headers(DEFAULT_HEADERS).type('text/plain; charset=utf-8').send(`${text}\n`)
}

const refuseAddress = (reply: FastifyReply): FastifyReply =>
  sendText(reply, 400, 'That address is not valid.')

async function sendFile(site: string, request: FileRequest, reply: FastifyReply): Promise<FastifyReply> {
  const path = `/${request.params['*'] || 'index.html'}`
  if (FORBIDDEN_PATH.test(path)) return refuseAddress(reply)
  if (path.endsWith('/')) return sendNotFound(request, reply)
  // The page is read each time, as a new build may replace it. If it cannot be read, sending it says so.
  if (path === '/index.html')
    void reply.headers(policyHeader(await readFile(resolve(site, 'index.html'), 'utf8').catch(() => '')))
  // `fetch` adds "no-cache" to every conditional request, and the library would then never reply 304.
  delete request.raw.headers['cache-control']
  // Only files under assets/ have a hash of their content in their names.
  const caching = path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache'
  return reply.headers({ 'Cache-Control': caching, Vary: 'Accept-Encoding' }).sendFile(path)
}

/** The library uses an obsolete type for scripts, and gives no charset for the manifest or for SVG. */
function correctContentType(type: string): string {
  if (!/^text\/|javascript|json|xml/.test(type)) return type
  return `${type.replace(/;.*/, '').replace('application/javascript', 'text/javascript')}; charset=utf-8`
}

function sendNotFound({ method, url, headers }: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (method !== 'GET' && method !== 'HEAD')
    return sendText(reply.header('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served.')
  // A person who mistypes an address is led home, but a missing script must not be answered with a page.
  const path = url.replace(/\?.*/s, '')
  const isPage = path !== '/' && !extname(path) && headers.accept?.includes('text/html')
  return isPage ? sendText(reply.header('Location', '/'), 302, 'See /') : sendText(reply, 404, 'Not found.')
}

/**
 * Creates the app that every command serves. It serves the built site in `site`, over https if it is given a
 * certificate, and more routes can be added.
 */
export function createApp(site: string, certificate?: Certificate): FastifyInstance {
  const http = { IncomingMessage: WebSocketOnlyUpgrade }
  const app = Fastify({
    http,
    ...(certificate && { https: { ...http, ...certificate, handshakeTimeout: HANDSHAKE_TIMEOUT_MS } }),
    requestTimeout: 120_000,
    routerOptions: { maxParamLength: MAX_PARAM_LENGTH },
    frameworkErrors: (_error, _request, reply) => void refuseAddress(reply),
  })
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(DEFAULT_HEADERS)
    done()
  })
  // Only the routes that take a body add a parser for it.
  app.removeAllContentTypeParsers()
  app.setNotFoundHandler(sendNotFound)
  app.setErrorHandler<FastifyError>(({ statusCode = 500 }, _request, reply) =>
    sendText(reply, statusCode, 'That file could not be read.'),
  )

  void app.register(fastifyStatic, {
    root: resolve(site),
    serve: false,
    index: false,
    preCompressed: true,
    cacheControl: false,
    lastModified: false,
    acceptRanges: false,
  })
  app.route({
    method: ['GET', 'HEAD'],
    url: '/*',
    handler: (request: FileRequest, reply) => sendFile(site, request, reply),
    onSend(_request, reply, _payload, done) {
      const type = reply.getHeader('Content-Type')
      if (typeof type === 'string') void reply.type(correctContentType(type))
      done()
    },
  })
  return app
}
