import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { findOnPath } from './chromium.ts'
import { installServer } from './debian.ts'

export interface Postgres {
  /** The address of its `postgres` database. */
  url: string
  stop(): Promise<void>
}

const DEBIAN = '/usr/lib/postgresql'
const NOBODY = 65534

function findPrograms(): string | undefined {
  const folders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []
  const initdb = folders.map((folder) => join(folder, 'initdb')).find(existsSync) ?? findOnPath(['initdb'])
  return initdb && dirname(initdb)
}

/** Starts a throwaway server on a socket in a temporary folder, or returns undefined if PostgreSQL is not available. */
export async function startPostgres({ fsync = false } = {}): Promise<Postgres | undefined> {
  const programs = findPrograms() ?? (installServer('postgresql') ? findPrograms() : undefined)
  if (!programs) return undefined

  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-pg-'))
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0
  if (isRoot) chownSync(folder, NOBODY, NOBODY)
  const options = {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C' },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  }
  execFileSync(
    join(programs, 'initdb'),
    ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  )
  // The data is thrown away, so only a benchmark needs to wait for the disk.
  const server = spawn(
    join(programs, 'postgres'),
    ['-D', 'data', '-k', folder, '-h', '', '-p', '5432', '-c', `fsync=${fsync}`],
    options,
  )

  let log = ''
  await new Promise<void>((resolve, reject) => {
    server.on('exit', () => reject(new Error(`PostgreSQL did not start.\n${log}`)))
    server.stderr.on(
      'data',
      (chunk) =>
        (log = log.slice(-2000) + String(chunk)).includes('ready to accept connections') && resolve(),
    )
  })
  return {
    url: `postgres://postgres@localhost:5432/postgres?host=${encodeURIComponent(folder)}`,
    async stop() {
      server.kill('SIGINT')
      await once(server, 'exit')
      rmSync(folder, { recursive: true })
    },
  }
}
