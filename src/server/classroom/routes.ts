import type { FastifyReply, FastifyRequest } from 'fastify'
import * as v from 'valibot'
import { PARTS_HEADER, type Session, type User } from '#machines/choices/classroom.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { textSchema } from '#machines/choices/schema.ts'
import { formatQuestionFiles } from './files/export.ts'
import { FILE_LIMIT_BYTES } from './files/questions.ts'
import { readRoster } from './files/roster.ts'
import { createClass, createUser, hasTeacher, listUsers, removeUser, setPassword } from './accounts.ts'
import type { Bank } from './bank.ts'
import type { Games } from './games.ts'
import { parseInput } from './input.ts'
import { invalid } from './refusal.ts'
import { describeSkipped } from './replies.ts'
import { formatReport, buildReport } from './report.ts'
import type { Sessions } from './sessions.ts'
import type { Database } from './database/tables.ts'

export const COOKIE = 'crosshatch_session'

export interface Services {
  db: Database
  sessions: Sessions
  bank: Bank
  games: Games
  /** Where pupils' browsers can reach this server, if not at the address that the teacher is using. */
  addresses(): string[]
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
  takesFile?: true
} & (
  | { access: 'anyone'; run(context: RouteContext & { user: User | null }): Promise<unknown> }
  | { access: 'user' | 'teacher'; run(context: RouteContext & { user: User }): Promise<unknown> }
)

const FILE = { takesFile: true, bodyLimit: FILE_LIMIT_BYTES } as const

const credentialsSchema = v.object({ username: v.string(), password: v.string() })
const resetSchema = v.object({ password: v.optional(v.string()) })
const partSchema = v.object({ part: v.optional(v.string(), '1') })
const filterSchema = v.object({ class: v.optional(textSchema(NAME_LENGTH)) })

/** The cookie has no expiry date, so closing the browser deletes it. The server ends the session after eight hours. */
const cookieOptions = ({ headers }: FastifyRequest): object => ({
  path: '/',
  httpOnly: true,
  sameSite: 'strict',
  secure: headers['x-forwarded-proto'] === 'https' || headers.origin?.startsWith('https:') === true,
})

async function logIn({ sessions, request, reply, body }: RouteContext): Promise<User | null> {
  const token = await sessions.logIn(parseInput(credentialsSchema, body))
  await sessions.logOut(request.cookies[COOKIE])
  void reply.setCookie(COOKIE, token, cookieOptions(request))
  return sessions.authenticate(token)
}

async function logOut({ sessions, request, reply }: RouteContext): Promise<void> {
  await sessions.logOut(request.cookies[COOKIE])
  void reply.clearCookie(COOKIE, cookieOptions(request))
}

function download({ reply }: RouteContext, name: string, csv: string): string {
  void reply.type('text/csv; charset=utf-8').header('Content-Disposition', `attachment; filename="${name}"`)
  return csv
}

async function exportQuestions(context: RouteContext): Promise<string> {
  const files = formatQuestionFiles((await context.bank.live()).questions)
  const file = files[Number(parseInput(partSchema, context.request.query).part) - 1]
  if (file === undefined)
    throw invalid({ code: 'outOfRange', values: { field: 'part', least: 1, most: files.length } })
  void context.reply.header(PARTS_HEADER, files.length)
  return download(context, 'questions.csv', file)
}

const uploadedFile = ({ body }: RouteContext): Uint8Array =>
  body instanceof Uint8Array ? body : new Uint8Array()
const requestedReport = ({ db, request }: RouteContext): ReturnType<typeof buildReport> =>
  buildReport(db, parseInput(filterSchema, request.query).class)

/** The whole API. A route runs only for a caller who has its `access`. */
// prettier-ignore
export const ROUTES: readonly Route[] = [
  { method: 'GET', path: 'session', access: 'anyone', run: async ({ db, user }): Promise<Session> => ({ user, hasTeacher: await hasTeacher(db) }) },
  { method: 'POST', path: 'session', access: 'anyone', run: logIn },
  { method: 'DELETE', path: 'session', access: 'anyone', run: logOut },

  { method: 'POST', path: 'games', access: 'user', run: ({ games, user }) => games.start(user) },
  { method: 'GET', path: 'games/current', access: 'user', run: ({ games, user }) => games.current(user) },
  { method: 'GET', path: 'games/:id', access: 'user', run: ({ games, user, id }) => games.view(user, id) },
  { method: 'POST', path: 'games/:id/answers', access: 'user', run: ({ games, user, id, body }) => games.answer(user, id, body) },
  { method: 'POST', path: 'games/:id/advice', access: 'user', run: ({ games, user, id }) => games.advise(user, id) },
  { method: 'GET', path: 'scores', access: 'user', run: ({ games }) => games.topTen() },
  { method: 'DELETE', path: 'scores', access: 'teacher', run: ({ games }) => games.clearScores() },

  { method: 'GET', path: 'questions', access: 'teacher', run: async ({ bank }) => (await bank.live()).questions },
  { method: 'POST', path: 'questions', access: 'teacher', run: ({ bank, body }) => bank.add(body) },
  { method: 'PUT', path: 'questions/:id', access: 'teacher', run: ({ bank, id, body }) => bank.edit(id, body) },
  { method: 'DELETE', path: 'questions/:id', access: 'teacher', run: ({ bank, id }) => bank.remove(id) },
  { method: 'GET', path: 'questions.csv', access: 'teacher', run: exportQuestions },
  { method: 'POST', path: 'imports/preview', access: 'teacher', ...FILE, run: (context) => context.bank.preview(uploadedFile(context)).then(describeSkipped) },
  { method: 'POST', path: 'imports', access: 'teacher', bodyLimit: 4 * FILE_LIMIT_BYTES, run: ({ bank, body }) => bank.import(body) },
  { method: 'POST', path: 'imports/built-in', access: 'teacher', run: ({ bank }) => bank.restoreBuiltIn() },

  { method: 'GET', path: 'users', access: 'teacher', run: ({ db }) => listUsers(db) },
  { method: 'POST', path: 'users', access: 'teacher', run: ({ db, body }) => createUser(db, body) },
  { method: 'POST', path: 'users/:id/password', access: 'teacher', run: ({ db, id, body }) => setPassword(db, id, parseInput(resetSchema, body ?? {}).password) },
  { method: 'DELETE', path: 'users/:id', access: 'teacher', run: ({ db, id, user }) => removeUser(db, id, user) },
  { method: 'POST', path: 'classes/preview', access: 'teacher', ...FILE, run: (context) => readRoster(uploadedFile(context)).then(describeSkipped) },
  { method: 'POST', path: 'classes', access: 'teacher', run: ({ db, body }) => createClass(db, body) },
  { method: 'GET', path: 'addresses', access: 'teacher', run: (context) => Promise.resolve(context.addresses()) },

  { method: 'GET', path: 'report', access: 'teacher', run: requestedReport },
  { method: 'GET', path: 'report.csv', access: 'teacher', run: async (context) => download(context, 'report.csv', formatReport(await requestedReport(context))) },
]
