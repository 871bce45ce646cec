import type { FastifyInstance } from 'fastify'
import { mkdirSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { resolve } from 'node:path'
import type { DatabaseLocation } from '#server/database/location.ts'
import type { RoomService } from '#server/rooms/service.ts'
import { FolderInUse } from '#server/rooms/storage.ts'
import type { CertificateFiles } from './certificate.ts'
import { boundAddress, formatUrl, isEveryAddress, isLoopback } from './listen.ts'

// What `serve` and `classroom` have in common.

export interface ServerOptions extends CertificateFiles {
  port: number
  host: string
  /** The folder of the SQLite databases. */
  data: string
}

const SHUTDOWN_GRACE_MS = 2000
const SHUTDOWN_LIMIT_MS = 5000

export const locateDatabase = (folder: string): DatabaseLocation =>
  process.env.DATABASE_URL ? { url: process.env.DATABASE_URL } : { folder: resolve(folder) }

export const listProxies = (): string[] => process.env.TRUSTED_PROXIES?.split(/[\s,]+/).filter(Boolean) ?? []

function listOwnHosts(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}

/** The addresses for other computers. Nobody can type 0.0.0.0, so that stands for this computer's own addresses. */
export function listNetworkUrls(app: FastifyInstance, host: string): string[] {
  const bound = boundAddress(app)
  if (isLoopback(bound)) return []
  const hosts = isEveryAddress(bound) ? listOwnHosts() : [host]
  return hosts.map((each) => formatUrl(app, each))
}

/** Makes the data folder and keeps other servers out of it. It resolves to the function that lets them in again. */
export async function claimDataFolder(location: DatabaseLocation): Promise<(() => void) | undefined> {
  if ('url' in location) return undefined
  const { claimFolder } = await import('#server/rooms/claim.ts')
  try {
    mkdirSync(location.folder, { recursive: true, mode: 0o700 })
    const releaseFolder = claimFolder(location.folder)
    if (releaseFolder) return releaseFolder
  } catch {
    // Opening a database there fails too, and says why.
    return undefined
  }
  throw new FolderInUse(location.folder)
}

/** `releaseFolder` is the result of `claimDataFolder`, if that has been called. */
export async function offerRooms(
  app: FastifyInstance,
  host: string,
  location: DatabaseLocation,
  releaseFolder?: () => void,
): Promise<RoomService> {
  const { addRooms } = await import('#server/rooms/routes.ts')
  const rooms = await addRooms(app, {
    location,
    proxies: listProxies(),
    networkUrls: () => listNetworkUrls(app, host),
    onCreate: (place) => console.log(`Created a new database for live games in ${place}`),
  })
  if (releaseFolder) rooms.storage.adoptClaim(releaseFolder)
  await rooms.storage.claimFolder().catch((error: unknown) => {
    // Any other failure leaves the site to be served without rooms.
    if (error instanceof FolderInUse) throw error
  })
  return rooms
}

/** Resolves once the process has been told to stop, and the app has closed. */
export async function closeOnSignal(app: FastifyInstance): Promise<void> {
  await new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop))
  setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref()
  // Whatever has been acknowledged is committed, so work that still waits for the database can be abandoned.
  setTimeout(() => process.exit(), SHUTDOWN_LIMIT_MS).unref()
  await app.close()
}
