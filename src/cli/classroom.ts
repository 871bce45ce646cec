import { existsSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { dirname, resolve } from 'node:path'
import { createApp } from '#server/app.ts'
import { hasTeacher } from '#server/classroom/accounts.ts'
import { addClassroom } from '#server/classroom/api.ts'
import { explainFailure, findStorageFailure } from '#server/classroom/database/failures.ts'
import {
  databaseName,
  openDatabase,
  sqliteFile,
  type DatabaseLocation,
} from '#server/classroom/database/open.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import { readOptions, readWithOperand, UsageError, type Command } from './arguments.ts'
import { boundAddress, listen, checkBuilt, isLoopback, LOOPBACK, portOption, formatUrl } from './listen.ts'
import { addTeacher } from './teacher.ts'

const DEFAULT_PORT = 4180
const DEFAULT_FOLDER = 'crosshatch-data'
const SHUTDOWN_GRACE_MS = 2000

const locateDatabase = (folder = DEFAULT_FOLDER): DatabaseLocation =>
  process.env.DATABASE_URL ? { url: process.env.DATABASE_URL } : { folder: resolve(folder) }

async function withDatabase(
  location: DatabaseLocation,
  work: (db: Database) => Promise<unknown>,
): Promise<void> {
  const db = await openDatabase(location)
  try {
    await work(db)
  } catch (cause) {
    if (!findStorageFailure(cause)) throw cause
    throw new Error(`cannot save to ${databaseName(location)}: ${explainFailure(cause)}`, { cause })
  } finally {
    await db.destroy()
  }
}

/** "Every address" is none that a pupil can type, so this computer's own stand in for it. */
function listAddresses(host: string, { address, port }: AddressInfo): string[] {
  const own = Object.values(networkInterfaces()).flatMap((all = []) =>
    all.filter(({ family, internal }) => family === 'IPv4' && !internal),
  )
  const hosts =
    address !== '0.0.0.0' && address !== '::'
      ? [host]
      : own.length > 0
        ? own.map((each) => each.address)
        : [LOOPBACK]
  return hosts.map((each) => `${formatUrl(each, port)}#/choices`)
}

async function serve(site: string, args: string[]): Promise<void> {
  const { host = LOOPBACK, ...options } = readOptions(args, ['port', 'host', 'data'])
  const port = portOption(options.port, DEFAULT_PORT)
  const location = locateDatabase(options.data)
  checkBuilt(site)

  await withDatabase(location, async (db) => {
    if (process.stdin.isTTY && !(await hasTeacher(db))) {
      console.log('Welcome. This classroom has no teacher yet, so let us add you.')
      await addTeacher(db)
    }
    const app = createApp(site)
    const addresses = (): string[] => listAddresses(host, boundAddress(app))
    await addClassroom(app, { db, addresses })
    await listen(app, host, port)

    const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop))
    const command =
      process.env.npm_lifecycle_event === 'classroom' ? 'npm run classroom --' : 'crosshatch classroom'
    const lines = [
      `The classroom is open. Pupils and teachers go to ${addresses().join(' or ')}`,
      isLoopback(boundAddress(app))
        ? 'Only this computer can reach it. To open it to the school network, add --host 0.0.0.0'
        : 'It is open to the network, over plain http: other computers can reach it.',
      'url' in location ? 'Its data is in PostgreSQL.' : `Its data is in ${sqliteFile(location.folder)}`,
      !(await hasTeacher(db)) &&
        `There is no teacher yet. Create one with: ${command} add-teacher NAME${options.data ? ` --data "${options.data}"` : ''}`,
      'Press Ctrl+C to stop.',
    ]
    console.log(lines.filter(Boolean).join('\n'))
    await stopped
    setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref()
    await app.close()
  })
}

async function backUp(args: string[]): Promise<void> {
  const [file, { data }] = readWithOperand(args, 'FILE', ['data'])
  const location = locateDatabase(data)
  if ('url' in location) throw new UsageError('DATABASE_URL is set: back PostgreSQL up with pg_dump')
  if (!existsSync(sqliteFile(location.folder)))
    throw new UsageError(`there is no classroom in ${location.folder}`)
  if (existsSync(file)) throw new UsageError(`${file} exists already; choose another name`)
  if (!existsSync(dirname(file))) throw new Error(`cannot back up to ${file}: there is no such folder`)
  const { backUpSqlite } = await import('#server/classroom/database/backup.ts')
  try {
    backUpSqlite(sqliteFile(location.folder), resolve(file))
  } catch (cause) {
    throw new Error(`cannot back up to ${file}: ${explainFailure(cause)}`, { cause })
  }
  console.log(`The classroom has been copied to ${file}`)
}

export const classroomCommand = (site: string): Command => ({
  help: `Usage: crosshatch classroom [--port N] [--host H] [--data DIR]
       crosshatch classroom add-teacher NAME [--data DIR]
       crosshatch classroom backup FILE [--data DIR]

Serves the site with logins, shared scores and a teacher's pages for Choices.

  add-teacher   creates a teacher or resets the password, read from a prompt or standard input
  backup        copies the SQLite database to FILE, even while the server is running
  --port N      the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H      the address to listen on (default ${LOOPBACK}; 0.0.0.0 opens it to the network)
  --data DIR    the folder of the SQLite database (default ${DEFAULT_FOLDER})

Set DATABASE_URL to a postgres:// address to use PostgreSQL instead.`,

  async run(args) {
    const [action, ...rest] = args
    if (action === 'backup') return backUp(rest)
    if (action !== 'add-teacher') return serve(site, args)
    const [name, { data }] = readWithOperand(rest, 'NAME', ['data'])
    return withDatabase(locateDatabase(data), (db) => addTeacher(db, name))
  },
})
