import type { FastifyReply, FastifyRequest } from 'fastify'
import * as v from 'valibot'
import { PARTS_HEADER, type Standing, type User } from '#machines/choices/classroom.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { textOf } from '#machines/choices/schema.ts'
import { formatQuestionFiles } from './files/export.ts'
import { FILE_LIMIT_BYTES } from './files/questions.ts'
import { readRoster } from './files/roster.ts'
import { createClass, createUser, hasTeacher, listUsers, removeUser, setPassword } from './accounts.ts'
import type { Bank } from './bank.ts'
import type { Games } from './games.ts'
import { checked } from './input.ts'
import { invalid } from './refusal.ts'
import { describeSkipped } from './replies.ts'
import { formatReport, reportOn } from './report.ts'
import type { Sessions } from './sessions.ts'
import type { Database } from './database/tables.ts'

export const COOKIE = 'crosshatch_session'

export interface School {
  db: Database
  sessions: Sessions
  bank: Bank
  games: Games
  /** Where pupils' browsers can reach this server, if not at the address that the teacher is using. */
  addresses(): string[]
}

interface Call extends School {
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
  | { who: 'anyone'; run(call: Call & { user: User | null }): Promise<unknown> }
  | { who: 'user' | 'teacher'; run(call: Call & { user: User }): Promise<unknown> }
)

const FILE = { takesFile: true, bodyLimit: FILE_LIMIT_BYTES } as const

const credentialsSchema = v.object({ username: v.string(), password: v.string() })
const resetSchema = v.object({ password: v.optional(v.string()) })
const partSchema = v.object({ part: v.optional(v.string(), '1') })
const filterSchema = v.object({ class: v.optional(textOf(NAME_LENGTH)) })

/** It has no date, so closing the browser ends it too. The server ends it after a school day. */
const cookieOptions = ({ headers }: FastifyRequest): object => ({
  path: '/',
  httpOnly: true,
  sameSite: 'strict',
  secure: headers['x-forwarded-proto'] === 'https' || headers.origin?.startsWith('https:') === true,
})

async function logIn({ sessions, request, reply, body }: Call): Promise<User | null> {
  const token = await sessions.logIn(checked(credentialsSchema, body))
  await sessions.logOut(request.cookies[COOKIE])
  void reply.setCookie(COOKIE, token, cookieOptions(request))
  return sessions.userOf(token)
}

async function logOut({ sessions, request, reply }: Call): Promise<void> {
  await sessions.logOut(request.cookies[COOKIE])
  void reply.clearCookie(COOKIE, cookieOptions(request))
}

function download({ reply }: Call, name: string, csv: string): string {
  void reply.type('text/csv; charset=utf-8').header('Content-Disposition', `attachment; filename="${name}"`)
  return csv
}

async function exportQuestions(call: Call): Promise<string> {
  const files = formatQuestionFiles((await call.bank.live()).questions)
  const file = files[Number(checked(partSchema, call.request.query).part) - 1]
  if (file === undefined)
    throw invalid({ code: 'outOfRange', values: { field: 'part', least: 1, most: files.length } })
  void call.reply.header(PARTS_HEADER, files.length)
  return download(call, 'questions.csv', file)
}

const fileIn = ({ body }: Call): Uint8Array => (body instanceof Uint8Array ? body : new Uint8Array())
const reportFor = ({ db, request }: Call): ReturnType<typeof reportOn> =>
  reportOn(db, checked(filterSchema, request.query).class)

/** The whole API. Nothing reaches `run` unless the caller is `who`. */
// prettier-ignore
export const ROUTES: readonly Route[] = [
  { method: 'GET', path: 'session', who: 'anyone', run: async ({ db, user }): Promise<Standing> => ({ user, hasTeacher: await hasTeacher(db) }) },
  { method: 'POST', path: 'session', who: 'anyone', run: logIn },
  { method: 'DELETE', path: 'session', who: 'anyone', run: logOut },

  { method: 'POST', path: 'games', who: 'user', run: ({ games, user }) => games.start(user) },
  { method: 'GET', path: 'games/current', who: 'user', run: ({ games, user }) => games.current(user) },
  { method: 'GET', path: 'games/:id', who: 'user', run: ({ games, user, id }) => games.view(user, id) },
  { method: 'POST', path: 'games/:id/answers', who: 'user', run: ({ games, user, id, body }) => games.answer(user, id, body) },
  { method: 'POST', path: 'games/:id/advice', who: 'user', run: ({ games, user, id }) => games.advise(user, id) },
  { method: 'GET', path: 'scores', who: 'user', run: ({ games }) => games.topTen() },
  { method: 'DELETE', path: 'scores', who: 'teacher', run: ({ games }) => games.clearScores() },

  { method: 'GET', path: 'questions', who: 'teacher', run: async ({ bank }) => (await bank.live()).questions },
  { method: 'POST', path: 'questions', who: 'teacher', run: ({ bank, body }) => bank.add(body) },
  { method: 'PUT', path: 'questions/:id', who: 'teacher', run: ({ bank, id, body }) => bank.edit(id, body) },
  { method: 'DELETE', path: 'questions/:id', who: 'teacher', run: ({ bank, id }) => bank.remove(id) },
  { method: 'GET', path: 'questions.csv', who: 'teacher', run: exportQuestions },
  { method: 'POST', path: 'imports/preview', who: 'teacher', ...FILE, run: (call) => call.bank.preview(fileIn(call)).then(describeSkipped) },
  { method: 'POST', path: 'imports', who: 'teacher', bodyLimit: 4 * FILE_LIMIT_BYTES, run: ({ bank, body }) => bank.import(body) },
  { method: 'POST', path: 'imports/built-in', who: 'teacher', run: ({ bank }) => bank.restoreBuiltIn() },

  { method: 'GET', path: 'users', who: 'teacher', run: ({ db }) => listUsers(db) },
  { method: 'POST', path: 'users', who: 'teacher', run: ({ db, body }) => createUser(db, body) },
  { method: 'POST', path: 'users/:id/password', who: 'teacher', run: ({ db, id, body }) => setPassword(db, id, checked(resetSchema, body ?? {}).password) },
  { method: 'DELETE', path: 'users/:id', who: 'teacher', run: ({ db, id, user }) => removeUser(db, id, user) },
  { method: 'POST', path: 'classes/preview', who: 'teacher', ...FILE, run: (call) => readRoster(fileIn(call)).then(describeSkipped) },
  { method: 'POST', path: 'classes', who: 'teacher', run: ({ db, body }) => createClass(db, body) },
  { method: 'GET', path: 'addresses', who: 'teacher', run: (call) => Promise.resolve(call.addresses()) },

  { method: 'GET', path: 'report', who: 'teacher', run: reportFor },
  { method: 'GET', path: 'report.csv', who: 'teacher', run: async (call) => download(call, 'report.csv', formatReport(await reportFor(call))) },
]
