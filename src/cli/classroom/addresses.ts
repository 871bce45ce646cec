import type { FastifyInstance } from 'fastify'
import { listNetworkUrls } from '../hosting.ts'
import { boundAddress, formatUrl, isEveryAddress, isLoopback, LOOPBACK, servesHttps } from '../listen.ts'

const toChoices = (url: string): string => `${url}#/choices`

/** Where pupils go. */
export function listAddresses(app: FastifyInstance, host: string): string[] {
  const urls = listNetworkUrls(app, host)
  if (urls.length === 0) urls.push(formatUrl(app, isLoopback(boundAddress(app)) ? host : LOOPBACK))
  return urls.map(toChoices)
}

/** The lines that say who can reach the classroom, and where. */
export function explainAddresses(app: FastifyInstance, host: string): string[] {
  const bound = boundAddress(app)
  const addresses = listAddresses(app, host).join(' or ')
  if (isLoopback(bound) || servesHttps(app))
    return [
      `The classroom is open. Pupils and teachers go to ${addresses}`,
      isLoopback(bound)
        ? 'Only this computer can reach it. To open it to the school network, add --host 0.0.0.0'
        : 'It is open to the network, over https: other computers can reach it.',
    ]
  return [
    `The classroom is open. Pupils go to ${addresses}`,
    'It is open to the network, over plain http: other computers can reach it.',
    isEveryAddress(bound)
      ? `Teachers log in on this computer, at ${toChoices(formatUrl(app, LOOPBACK))}`
      : 'Teachers cannot log in at that address. To log in on this computer, use --host 0.0.0.0',
    'To let teachers log in from other computers, serve https with --cert and --key.',
  ]
}
