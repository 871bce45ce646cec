import type { FastifyInstance } from 'fastify'
import { existsSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { Server as TlsServer } from 'node:tls'

export const LOOPBACK = '127.0.0.1'

export function checkBuilt(site: string): void {
  if (!existsSync(join(site, 'index.html')))
    throw new Error('the site has not been built; run "npm run build"')
}

function cannotListen(cause: unknown, host: string, port: number): Error {
  const { code } = cause as NodeJS.ErrnoException
  if (code === 'EADDRINUSE')
    return new Error(`port ${port} is already in use; choose another with --port`, { cause })
  if (code === 'EACCES')
    return new Error(`not allowed to listen on port ${port}; choose one above 1023 with --port`, { cause })
  return new Error(`cannot listen on ${host}: it is not an address of this computer (${code})`, { cause })
}

export const boundAddress = (app: FastifyInstance): AddressInfo => app.server.address() as AddressInfo

/** Starts listening, or fails with an explanation. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<void> {
  await app.ready()
  await app.listen({ host, port }).catch(async (error: unknown) => {
    // An open connection to PostgreSQL would keep the process running.
    await app.close()
    throw cannotListen(error, host, port)
  })
}

export const isLoopback = ({ address }: AddressInfo): boolean => /^(127\.|::1$)/.test(address)

export const isEveryAddress = ({ address }: AddressInfo): boolean => address === '0.0.0.0' || address === '::'

export const servesHttps = (app: FastifyInstance): boolean => app.server instanceof TlsServer

/** The address of a listening app, under one of its computer's names. */
export function formatUrl(app: FastifyInstance, host: string): string {
  const scheme = servesHttps(app) ? 'https' : 'http'
  return `${scheme}://${host.includes(':') ? `[${host}]` : host}:${boundAddress(app).port}/`
}
