import type { IncomingMessage } from 'node:http'
import { TLSSocket } from 'node:tls'

// How a request reached the server: from where, through which proxy, and whether it was encrypted on the way.

export const listHeader = ({ headers }: IncomingMessage, name: string): string[] =>
  String(headers[name] ?? '')
    .split(',')
    .map((value) => value.trim())
    .filter(Boolean)

export const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined)

export const isLoopback = (host = ''): boolean =>
  /^((::ffff:)?127(\.\d+){3}|\[?::1]?|(.+\.)?localhost)$/.test(host)

/** A server that listens on IPv6 sees IPv4 addresses with a prefix. */
export const plainAddress = (address = ''): string => address.replace(/^::ffff:(?=\d+\.)/, '')

/** Whether the forwarding headers that come from this address are believed. */
export const isTrustedProxy = (address: string, proxies: readonly string[]): boolean =>
  isLoopback(address) || proxies.includes(address)

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.+)$/

/** Whether the request was encrypted from the visitor's browser to this server, or to a trusted proxy. */
export function isHttps(request: IncomingMessage, proxies: readonly string[]): boolean {
  const schemes = listHeader(request, 'x-forwarded-proto')
  // Anyone may say that some part of the way was not encrypted.
  if (schemes.some((scheme) => scheme !== 'https') || request.headers.origin?.startsWith('http:'))
    return false
  if (request.socket instanceof TLSSocket) return true
  return schemes.length > 0 && isTrustedProxy(plainAddress(request.socket.remoteAddress), proxies)
}

/** Whether the visitor is on this computer. A proxy here also connects from loopback, so any sign of one counts. */
function isLocal({ socket, headers }: IncomingMessage): boolean {
  const urls = [`http://${headers.host}`, ...(headers.origin ? [headers.origin] : [])]
  return (
    isLoopback(socket.remoteAddress) &&
    urls.every((url) => isLoopback(parseUrl(url)?.hostname)) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  )
}

/** Whether nobody on the network can read the request. */
export function isPrivate(request: IncomingMessage, proxies: readonly string[]): boolean {
  // nginx with only `proxy_pass` names loopback as the host, adds no header, and passes on those that a visitor
  // makes up. All that gives it away is HTTP/1.0, which no browser speaks.
  if (request.httpVersion === '1.0') return false
  return isLocal(request) || isHttps(request, proxies)
}
