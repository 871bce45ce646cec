import { lookup } from 'mrmime'
import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http'
import { extname, join } from 'node:path'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import { CONTENT_SECURITY_POLICY } from './policy.ts'

type Encoding = 'br' | 'gzip' | 'identity'

interface Asset {
  /** The file's size and time when it was read: a rebuild under a running server is picked up. */
  stamp: string
  etag: string
  type: string
  bodies: Partial<Record<Encoding, Buffer>> & { identity: Buffer }
}

export const SECURITY_HEADERS: OutgoingHttpHeaders = {
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
}

function toAsset(file: string, stamp: string, identity: Buffer): Asset {
  const type = lookup(file) ?? 'application/octet-stream'
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 20)}"`
  if (!/^text\/|json|xml/.test(type)) return { stamp, etag, type, bodies: { identity } }
  const br = brotliCompressSync(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } })
  return { stamp, etag, type: `${type}; charset=utf-8`, bodies: { identity, br, gzip: gzipSync(identity) } }
}

function encodingFor(request: IncomingMessage, { bodies }: Asset): Encoding {
  const accepted = String(request.headers['accept-encoding'] ?? '')
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim())
  return (['br', 'gzip'] as const).find((name) => bodies[name] && accepted.includes(name)) ?? 'identity'
}

/** The request's path, or undefined if it is malformed or reaches for a hidden or outside file. */
function pathOf({ url = '/' }: IncomingMessage): string | undefined {
  try {
    const path = decodeURIComponent(url.replace(/\?.*/s, ''))
    return !path.startsWith('/') || /\/\.|[\\\0]/.test(path) ? undefined : path
  } catch {
    return undefined
  }
}

function reply(
  response: ServerResponse,
  status: number,
  text: string,
  headers: OutgoingHttpHeaders = {},
): void {
  const plain = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' }
  response.writeHead(status, { ...SECURITY_HEADERS, ...plain, ...headers }).end(`${text}\n`)
}

/** Serves a built site from a folder. */
export function siteHandler(root: string): RequestListener {
  const assets = new Map<string, Asset>()

  async function load(path: string): Promise<Asset | undefined> {
    const file = join(root, path)
    const info = await stat(file).catch(() => undefined)
    if (!info?.isFile()) return undefined
    const stamp = `${info.size} ${info.mtimeMs}`
    if (assets.get(file)?.stamp !== stamp) assets.set(file, toAsset(file, stamp, await readFile(file)))
    return assets.get(file)
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return reply(response, 405, 'Only GET and HEAD are served.', { Allow: 'GET, HEAD' })
    }
    const path = pathOf(request)
    if (path === undefined) return reply(response, 400, 'That address is not valid.')
    const asset = await load(path === '/' ? '/index.html' : path)
    if (!asset) {
      // A person who mistypes an address is led home; a missing script must not be answered with a page.
      const isPage = path !== '/' && !extname(path) && request.headers.accept?.includes('text/html')
      return isPage ? reply(response, 302, 'See /', { Location: '/' }) : reply(response, 404, 'Not found.')
    }

    const headers = {
      ...SECURITY_HEADERS,
      ETag: asset.etag,
      Vary: 'Accept-Encoding',
      // Only files under assets/ carry a hash of their content in their names.
      'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    }
    if (request.headers['if-none-match']?.includes(asset.etag))
      return void response.writeHead(304, headers).end()
    const encoding = encodingFor(request, asset)
    const body = asset.bodies[encoding] ?? asset.bodies.identity
    response.writeHead(200, {
      ...headers,
      'Content-Type': asset.type,
      'Content-Length': body.length,
      ...(encoding === 'identity' ? {} : { 'Content-Encoding': encoding }),
    })
    response.end(body)
  }

  return (request, response) =>
    void handle(request, response).catch(() => reply(response, 500, 'That file could not be read.'))
}
