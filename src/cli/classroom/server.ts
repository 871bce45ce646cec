import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { createApp } from '#server/app.ts'
import { hasTeacher } from '#server/classroom/accounts.ts'
import { addClassroom } from '#server/classroom/api.ts'
import { sqliteFile } from '#server/classroom/database/location.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import { boundAddress, formatUrl, isLoopback, listen, LOOPBACK } from '../listen.ts'
import { addTeacher } from './teacher.ts'

const SHUTDOWN_GRACE_MS = 2000

interface Options {
  site: string
  host: string
  port: number
  location: DatabaseLocation
  /** The `--data` option as it was typed. */
  data?: string
}

function listOwnHosts(): string[] {
  const external = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
  return external.length > 0 ? external.map(({ address }) => address) : [LOOPBACK]
}

/** Pupils cannot type 0.0.0.0, so a server that listens everywhere gives this computer's own addresses. */
function listAddresses(host: string, { address, port }: AddressInfo): string[] {
  const hosts = address === '0.0.0.0' || address === '::' ? listOwnHosts() : [host]
  return hosts.map((each) => `${formatUrl(each, port)}#/choices`)
}

function addTeacherCommand(data?: string): string {
  const isNpmScript = process.env.npm_lifecycle_event === 'classroom'
  const command = isNpmScript ? 'npm run classroom --' : 'crosshatch classroom'
  return `${command} add-teacher NAME${data ? ` --data "${data}"` : ''}`
}

/** Serves the site and the API until the process is told to stop. */
export async function serveClassroom(
  db: Database,
  { site, host, port, location, data }: Options,
): Promise<void> {
  if (process.stdin.isTTY && !(await hasTeacher(db))) {
    console.log('Welcome. This classroom has no teacher yet, so let us add you.')
    await addTeacher(db)
  }
  const app = createApp(site)
  const addresses = (): string[] => listAddresses(host, boundAddress(app))
  await addClassroom(app, { db, addresses })
  await listen(app, host, port)

  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop))
  const lines = [
    `The classroom is open. Pupils and teachers go to ${addresses().join(' or ')}`,
    isLoopback(boundAddress(app))
      ? 'Only this computer can reach it. To open it to the school network, add --host 0.0.0.0'
      : 'It is open to the network, over plain http: other computers can reach it.',
    'url' in location ? 'Its data is in PostgreSQL.' : `Its data is in ${sqliteFile(location.folder)}`,
    !(await hasTeacher(db)) && `There is no teacher yet. Create one with: ${addTeacherCommand(data)}`,
    'Press Ctrl+C to stop.',
  ]
  console.log(lines.filter(Boolean).join('\n'))
  await stopped
  setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref()
  await app.close()
}
