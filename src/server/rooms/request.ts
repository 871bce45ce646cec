import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'
import { isLoopback, isTrustedProxy, listHeader, parseUrl, plainAddress } from '../connection.ts'

/**
 * Whether another site's page is asking. Every browser sends `Origin`, and lets no page set `X-Forwarded-Host` on a
 * WebSocket. A request with no `Origin` comes from a program, which could claim any origin and so is let in.
 */
export function isCrossSite(request: IncomingMessage): boolean {
  if (request.headers.origin === undefined) return false
  const origin = parseUrl(request.headers.origin)
  if (!origin?.host) return true
  const hosts = [...listHeader(request, 'host'), ...listHeader(request, 'x-forwarded-host')]
  return !hosts.some((host) => parseUrl(`${origin.protocol}//${host}`)?.host === origin.host)
}

/** Whether the page was opened by a name that only the server's own computer can use. */
export function isOpenedLocally(request: IncomingMessage): boolean {
  const host = listHeader(request, 'x-forwarded-host')[0] ?? request.headers.host
  return isLoopback(parseUrl(`http://${host}`)?.hostname)
}

/** One home or school has all the IPv6 addresses that share their first four groups. */
function networkOfIPv6(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array<string>(8 - head.length - tail.length).fill('0')
  return [...head, ...zeros, ...tail].slice(0, 4).join(':')
}

/**
 * The address that limits are counted by. Each proxy adds the address that it saw to `X-Forwarded-For`, so the
 * visitor is the last one there that is not a proxy of ours. Whatever comes before it may be made up.
 */
export function findAddress(request: IncomingMessage, proxies: readonly string[]): string {
  const hops = [...listHeader(request, 'x-forwarded-for'), request.socket.remoteAddress].map(plainAddress)
  const address = hops.findLast((hop) => !isTrustedProxy(hop, proxies)) ?? 'local'
  return isIPv6(address) ? networkOfIPv6(address) : address
}
