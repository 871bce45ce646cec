import { readOptions, readWithOperand, type Command } from '../arguments.ts'
import { DEFAULT_FOLDER, locateDatabase } from '../hosting.ts'
import { checkBuilt, LOOPBACK, portOption } from '../listen.ts'

// Each action checks its arguments first, and then loads only the libraries that it needs.

const DEFAULT_PORT = 4180

async function runServer(site: string, jobScript: URL, args: string[]): Promise<void> {
  const { host = LOOPBACK, data, ...options } = readOptions(args, ['port', 'host', 'data'])
  const port = portOption(options.port, DEFAULT_PORT)
  const location = locateDatabase(data)
  checkBuilt(site)
  const { withDatabase } = await import('./database.ts')
  const { serveClassroom } = await import('./server.ts')
  await withDatabase(location, (db) => serveClassroom(db, { site, jobScript, host, port, location, data }))
}

async function runAddTeacher(args: string[]): Promise<void> {
  const [name, { data }] = readWithOperand(args, 'NAME', ['data'])
  const { withDatabase } = await import('./database.ts')
  const { addTeacher } = await import('./teacher.ts')
  await withDatabase(locateDatabase(data), (db) => addTeacher(db, name))
}

async function runBackup(args: string[]): Promise<void> {
  const [file, { data }] = readWithOperand(args, 'FILE', ['data'])
  const { backUp } = await import('./backup.ts')
  backUp(locateDatabase(data), file)
}

export const classroomCommand = (site: string, jobScript: URL): Command => ({
  help: `Usage: crosshatch classroom [--port N] [--host H] [--data DIR]
       crosshatch classroom add-teacher NAME [--data DIR]
       crosshatch classroom backup FILE [--data DIR]

Serves the site with logins, shared scores and a teacher's pages for Choices, and with live rooms.

  add-teacher   creates a teacher or resets the password, read from a prompt or standard input
  backup        copies the SQLite database to FILE, even while the server is running
  --port N      the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H      the address to listen on (default ${LOOPBACK}; 0.0.0.0 opens it to the network)
  --data DIR    the folder of the SQLite databases (default ${DEFAULT_FOLDER})

Set DATABASE_URL to a postgres:// address to use PostgreSQL instead.`,

  run(args) {
    const [action, ...rest] = args
    if (action === 'add-teacher') return runAddTeacher(rest)
    if (action === 'backup') return runBackup(rest)
    return runServer(site, jobScript, args)
  },
})
