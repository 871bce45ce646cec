import { createApp, type Certificate } from '#server/app.ts'
import { hasTeacher } from '#server/classroom/accounts.ts'
import { addClassroom } from '#server/classroom/api.ts'
import { createJobPool } from '#server/classroom/jobs/pool.ts'
import { sqliteFile } from '#server/classroom/database/location.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import { readCertificate } from '../certificate.ts'
import {
  claimDataFolder,
  closeOnSignal,
  listProxies,
  locateDatabase,
  offerRooms,
  type ServerOptions,
} from '../hosting.ts'
import { checkBuilt, listen } from '../listen.ts'
import { DEFAULT_FOLDER } from '../options.ts'
import { explainAddresses, listAddresses } from './addresses.ts'
import { withDatabase } from './database.ts'
import { addTeacher } from './teacher.ts'

interface Options extends ServerOptions {
  site: string
  jobScript: URL
}

function addTeacherCommand(data: string): string {
  const isNpmScript = process.env.npm_lifecycle_event === 'classroom'
  const command = isNpmScript ? 'npm run classroom --' : 'crosshatch classroom'
  return `${command} add-teacher NAME${data === DEFAULT_FOLDER ? '' : ` --data "${data}"`}`
}

async function serveUntilStopped(
  db: Database,
  location: DatabaseLocation,
  { site, jobScript, host, port, data }: Options,
  certificate?: Certificate,
  releaseFolder?: () => void,
): Promise<void> {
  if (process.stdin.isTTY && !(await hasTeacher(db))) {
    console.log('Welcome. This classroom has no teacher yet, so let us add you.')
    await addTeacher(db)
  }
  const app = createApp(site, certificate)
  const addresses = (): string[] => listAddresses(app, host)
  const jobs = createJobPool(jobScript, location)
  app.addHook('onClose', () => jobs.close())
  await addClassroom(app, { db, addresses, runJob: jobs.run, proxies: listProxies() })
  await offerRooms(app, host, location, releaseFolder)
  await listen(app, host, port)

  const closed = closeOnSignal(app)
  const lines = [
    ...explainAddresses(app, host),
    'url' in location ? 'Its data is in PostgreSQL.' : `Its data is in ${sqliteFile(location.folder)}`,
    !(await hasTeacher(db)) && `There is no teacher yet. Create one with: ${addTeacherCommand(data)}`,
    'Press Ctrl+C to stop.',
  ]
  console.log(lines.filter(Boolean).join('\n'))
  await closed
}

/** Serves the site and the API until the process is told to stop. */
export async function serveClassroom(options: Options): Promise<void> {
  checkBuilt(options.site)
  const certificate = await readCertificate(options)
  const location = locateDatabase(options.data)
  const releaseFolder = await claimDataFolder(location)
  await withDatabase(location, (db) => serveUntilStopped(db, location, options, certificate, releaseFolder))
}
