import { execFileSync } from 'node:child_process'
import type { Credentials } from '#machines/choices/classroom.ts'
import { startServer, type RunningServer } from './server.ts'

const PROGRAM = 'dist-cli/crosshatch.js'
const COMMAND = [PROGRAM, 'classroom']

export const TEACHER: Credentials = { username: 'Teacher', password: 'a long passphrase' }

/** DATABASE_URL is always overridden, so that these scripts never touch a developer's own database. */
const environment = (databaseUrl = ''): NodeJS.ProcessEnv => ({ ...process.env, DATABASE_URL: databaseUrl })

export function addTeacher(folder: string, databaseUrl?: string): void {
  const args = [...COMMAND, 'add-teacher', TEACHER.username, '--data', folder]
  execFileSync(process.execPath, args, { input: TEACHER.password, env: environment(databaseUrl) })
}

export const startClassroom = (folder: string, { port = 0, databaseUrl = '' } = {}): Promise<RunningServer> =>
  startServer(process.execPath, [...COMMAND, '--data', folder], { port, env: environment(databaseUrl) })

export const startSite = (folder: string, databaseUrl = ''): Promise<RunningServer> =>
  startServer(process.execPath, [PROGRAM, 'serve', '--data', folder], { env: environment(databaseUrl) })

/** Resolves to the reply's JSON. Rejects with a `TypeError` if there is no reply, and otherwise on any status but 200. */
export type Client = <T>(method: string, path: string, body?: object) => Promise<T>

/** `url` is asked again for each request, as a server that is started again has a new port. */
export async function logIn(url: () => string, credentials: Credentials): Promise<Client> {
  const client = createClient(url)
  await client('POST', 'session', credentials)
  return client
}

export function createClient(url: () => string, firstCookie = ''): Client {
  let cookie = firstCookie
  return async <T>(method: string, path: string, body?: object) => {
    const headers = { cookie, 'content-type': 'application/json' }
    const response = await fetch(new URL(`api/${path}`, url()), {
      method,
      headers,
      body: JSON.stringify(body),
    })
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`)
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie
    return (await response.json()) as T
  }
}

export async function enrol(teacher: Client, count: number): Promise<Credentials[]> {
  const pupils = Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`)
  return (await teacher<{ cards: Credentials[] }>('POST', 'classes', { name: 'Class', pupils })).cards
}
