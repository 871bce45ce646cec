import type { FastifyReply, FastifyRequest } from 'fastify'
import * as v from 'valibot'
import {
  FILE_LIMIT_BYTES,
  PARTS_HEADER,
  REPEAT_HEADER,
  type Session,
  type User,
} from '#machines/choices/classroom.ts'
import { createUser, editUser, hasTeacher, listUsers, removeUser, setPassword } from './accounts.ts'
import { restoreBuiltIn } from './bank/imports.ts'
import { addQuestion, deleteQuestion, editQuestion } from './bank/questions.ts'
import { chooseSets, deleteSet, listSets, renameSet } from './bank/sets.ts'
import { findLastImport } from './bank/undo.ts'
import { createClass, renameClass } from './classes.ts'
import type { Database } from './database/tables.ts'
import type { Games } from './games.ts'
import { parseInput } from './input.ts'
import type { JobName, RunJob } from './jobs/jobs.ts'
import { sha256 } from './secrets.ts'
import type { Connection, Sessions } from './sessions.ts'

export const COOKIE = 'crosshatch_session'

export interface Services {
  db: Database
  sessions: Sessions
  runJob: RunJob
  games: Games
  /** Where pupils' browsers can reach this server, if not at the address that the teacher is using. */
  addresses(): string[]
  connection: (request: FastifyRequest) => Connection
}

interface RouteContext extends Services {
  request: FastifyRequest
  reply: FastifyReply
  /** The `:id` in the path. */
  id: string
  body: unknown
}

export type Route = {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  path: string
  bodyLimit?: number
  /** The content type of a body that the route wants unparsed. */
  takesBytes?: string
} & (
  | { access: 'anyone'; run(context: RouteContext & { user: User | null }): Promise<unknown> }
  | { access: 'user' | 'teacher'; run(context: RouteContext & { user: User }): Promise<unknown> }
)

const FILE = { takesBytes: '*', bodyLimit: FILE_LIMIT_BYTES } as const

const credentialsSchema = v.object({ username: v.string(), password: v.string() })
const nameSchema = v.pick(credentialsSchema, ['username'])
const resetSchema = v.object({ password: v.optional(v.string()) })

/** The cookie has no expiry date, so closing the browser deletes it. The server ends the session after eight hours. */
const cookieOptions = ({ request, connection }: RouteContext): object => ({
  path: '/',
  httpOnly: true,
  sameSite: 'strict',
  secure: connection(request).isHttps || request.headers.origin?.startsWith('https:') === true,
})

async function describeSession({
  db,
  user,
  request,
  connection,
}: RouteContext & { user: User | null }): Promise<Session> {
  const session = { user, hasTeacher: await hasTeacher(db) }
  return connection(request).isPrivate ? session : { ...session, refusesTeachers: true }
}

const checkName = ({ sessions, request, body, connection }: RouteContext): Promise<void> =>
  sessions.checkName(parseInput(nameSchema, body).username, connection(request))

async function logIn(context: RouteContext): Promise<User | null> {
  const { sessions, request, reply, body, connection } = context
  const token = await sessions.logIn(parseInput(credentialsSchema, body), connection(request))
  await sessions.logOut(request.cookies[COOKIE])
  void reply.setCookie(COOKIE, token, cookieOptions(context))
  return sessions.authenticate(token, connection(request))
}

async function logOut(context: RouteContext): Promise<void> {
  await context.sessions.logOut(context.request.cookies[COOKIE])
  void context.reply.clearCookie(COOKIE, cookieOptions(context))
}

/** Runs a job and sends its text: as JSON, or as a CSV file if it is given a name. */
const job =
  (name: JobName, fileName?: string) =>
  async (context: RouteContext & { user: User }): Promise<Buffer> => {
    const { request, reply, body } = context
    const file = body instanceof Uint8Array ? body : new Uint8Array()
    const output = await context.runJob(name, {
      query: { ...(request.query as object) },
      file,
      requestKey: requestKey(context),
    })
    void reply.type(fileName ? 'text/csv; charset=utf-8' : 'application/json; charset=utf-8')
    if (fileName) void reply.header('Content-Disposition', `attachment; filename="${fileName}"`)
    if (output.parts) void reply.header(PARTS_HEADER, output.parts)
    return Buffer.from(output.body.buffer)
  }

/** Names a request, if its sender may repeat it. The same header on another route or from another user is no repeat. */
function requestKey({ request, user }: RouteContext & { user: User }): string | undefined {
  const key = request.headers[REPEAT_HEADER.toLowerCase()]
  return key ? sha256(JSON.stringify([user.id, request.url, key])) : undefined
}

/** The whole API. A route runs only for a caller who has its `access`. */
// prettier-ignore
export const ROUTES: readonly Route[] = [
  { method: 'GET', path: 'session', access: 'anyone', run: describeSession },
  { method: 'POST', path: 'session', access: 'anyone', run: logIn },
  { method: 'POST', path: 'session/check', access: 'anyone', run: checkName },
  { method: 'DELETE', path: 'session', access: 'anyone', run: logOut },

  { method: 'POST', path: 'games', access: 'user', run: ({ games, user }) => games.start(user) },
  { method: 'GET', path: 'games/current', access: 'user', run: ({ games, user }) => games.current(user) },
  { method: 'GET', path: 'games/:id', access: 'user', run: ({ games, user, id }) => games.view(user, id) },
  { method: 'POST', path: 'games/:id/answers', access: 'user', run: ({ games, user, id, body }) => games.answer(user, id, body) },
  { method: 'POST', path: 'games/:id/advice', access: 'user', run: ({ games, user, id }) => games.advise(user, id) },
  { method: 'GET', path: 'scores', access: 'user', run: ({ games }) => games.topTen() },
  { method: 'DELETE', path: 'scores', access: 'teacher', run: ({ games }) => games.clearScores() },

  { method: 'GET', path: 'questions', access: 'teacher', run: job('listQuestions') },
  { method: 'POST', path: 'questions', access: 'teacher', run: (context) => addQuestion(context.db, context.body, requestKey(context)) },
  { method: 'PUT', path: 'questions/:id', access: 'teacher', run: (context) => editQuestion(context.db, context.id, context.body, requestKey(context)) },
  { method: 'DELETE', path: 'questions/:id', access: 'teacher', run: ({ db, id, request }) => deleteQuestion(db, id, request.query) },
  { method: 'GET', path: 'questions.csv', access: 'teacher', run: job('exportQuestions', 'questions.csv') },
  { method: 'POST', path: 'imports/preview', access: 'teacher', ...FILE, run: job('previewQuestions') },
  { method: 'POST', path: 'imports', access: 'teacher', takesBytes: 'application/json', bodyLimit: 4 * FILE_LIMIT_BYTES, run: job('importQuestions') },
  { method: 'POST', path: 'imports/built-in', access: 'teacher', run: ({ db }) => restoreBuiltIn(db) },
  { method: 'GET', path: 'imports/last', access: 'teacher', run: ({ db }) => findLastImport(db) },
  { method: 'DELETE', path: 'imports/last', access: 'teacher', run: job('undoImport') },
  { method: 'GET', path: 'sets', access: 'teacher', run: ({ db }) => listSets(db) },
  { method: 'PUT', path: 'sets/:id', access: 'teacher', run: ({ db, id, body }) => renameSet(db, id, body) },
  { method: 'DELETE', path: 'sets/:id', access: 'teacher', run: ({ db, id, request }) => deleteSet(db, id, request.query) },
  { method: 'PUT', path: 'classes/sets', access: 'teacher', run: ({ db, body }) => chooseSets(db, body) },

  { method: 'GET', path: 'users', access: 'teacher', run: ({ db }) => listUsers(db) },
  { method: 'POST', path: 'users', access: 'teacher', run: ({ db, body }) => createUser(db, body) },
  { method: 'POST', path: 'users/:id/password', access: 'teacher', run: ({ db, id, body }) => setPassword(db, id, parseInput(resetSchema, body ?? {}).password) },
  { method: 'PUT', path: 'users/:id', access: 'teacher', run: ({ db, id, body }) => editUser(db, id, body) },
  { method: 'DELETE', path: 'users/:id', access: 'teacher', run: ({ db, id, user, request }) => removeUser(db, id, user, request.query) },
  { method: 'POST', path: 'classes/preview', access: 'teacher', ...FILE, run: job('previewNames') },
  { method: 'POST', path: 'classes', access: 'teacher', run: (context) => createClass(context.db, context.body, requestKey(context)) },
  { method: 'PUT', path: 'classes/name', access: 'teacher', run: ({ db, body }) => renameClass(db, body) },
  { method: 'GET', path: 'addresses', access: 'teacher', run: (context) => Promise.resolve(context.addresses()) },

  { method: 'GET', path: 'report', access: 'teacher', run: job('report') },
  { method: 'GET', path: 'report.csv', access: 'teacher', run: job('exportReport', 'report.csv') },
]
