import cookies from '@fastify/cookie'
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify'
import { CLASSROOM_HEADER, Refusal, type User } from '#machines/choices/classroom.ts'
import { LENGTHS } from '#machines/choices/rules/question.ts'
import { RefusedFile } from './files/refusal.ts'
import { SECURITY_HEADERS, siteHandler } from '../site.ts'
import { Bank } from './bank.ts'
import { findStorageFailure, type StorageFailure } from './database/failures.ts'
import { Games } from './games.ts'
import { invalid } from './input.ts'
import { createFailureLog } from './log.ts'
import { COOKIE, ROUTES, type Route, type School } from './routes.ts'
import { createSessions, Throttled } from './sessions.ts'
import type { Database } from './database/tables.ts'

export interface Options {
  db: Database
  /** The built site's folder. */
  site: string
  now?: () => number
  addresses?: () => string[]
}

const BODY_LIMIT = 100_000

const STORAGE_REFUSALS: Record<StorageFailure, [status: number, message: string]> = {
  diskFull: [507, 'The server’s disk is full, so that was not saved. Free some space on it, then try again.'],
  diskFailed: [507, 'The server’s disk is full or faulty, so that was not saved.'],
  databaseReadOnly: [503, 'The server’s database is read-only, so that was not saved.'],
  databaseBusy: [
    503,
    'Another program has locked the server’s database, so that was not saved. Please try again.',
  ],
}

/** A browser says where a request comes from. Other programs say nothing, and carry nobody's cookie by mistake. */
function isFromElsewhere({ headers }: FastifyRequest): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers
  if (site === 'same-origin') return false
  if (site && site !== 'none') return true
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`
}

function refusalFor(error: FastifyError | Refusal | RefusedFile, limit: number): Refusal {
  if (error instanceof Refusal) return error
  if (error instanceof RefusedFile) return new Refusal(400, error.message, 'file')
  const { statusCode = 500 } = error
  if (statusCode === 413)
    return new Refusal(
      413,
      `That is too large: the limit is ${Number((limit / 1e6).toPrecision(1))} MB.`,
      'body',
    )
  if (statusCode === 415) return new Refusal(415, 'body must be sent as application/json.', 'body')
  if (statusCode < 500) return invalid('body', 'is not valid JSON')
  const failure = findStorageFailure(error)
  if (failure) return new Refusal(...STORAGE_REFUSALS[failure])
  return new Refusal(500, 'The server could not do that. Please try again.')
}

function register(scope: FastifyInstance, route: Route, school: School): void {
  scope.removeAllContentTypeParsers()
  if (route.takesFile)
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body))
  else {
    const parseJson = scope.getDefaultJsonParser('error', 'error')
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) =>
      body === '' ? done(null) : void parseJson(request, String(body), done),
    )
  }

  const users = new WeakMap<FastifyRequest, User>()
  scope.route<{ Params: { id?: string } }>({
    method: route.method,
    url: `/api/${route.path}`,
    bodyLimit: route.bodyLimit,
    // Before the body is read, so that only a teacher can make the server take in a large one.
    async onRequest(request) {
      if (request.method !== 'GET' && isFromElsewhere(request))
        throw new Refusal(403, 'That request came from another site.')
      const user = await school.sessions.userOf(request.cookies[COOKIE])
      if (user) users.set(request, user)
      else if (route.who !== 'anyone') throw new Refusal(401, 'Please log in.')
      if (route.who === 'teacher' && user?.role !== 'teacher')
        throw new Refusal(403, 'Only a teacher can do that.')
    },
    async handler(request, reply) {
      const { id = '' } = request.params
      if (id.includes('\0')) throw invalid('id', 'must not hold unprintable characters')
      const user = (users.get(request) ?? null) as User
      const result = await route.run({ ...school, request, reply, id, body: request.body, user })
      return result === undefined ? {} : result
    },
  })
}

/** The site and the API. */
export async function createApp({
  db,
  site,
  now = Date.now,
  addresses = () => [],
}: Options): Promise<FastifyInstance> {
  const bank = new Bank(db)
  const school = { db, bank, games: new Games(db, bank, now), sessions: createSessions(db, now), addresses }
  const app = Fastify({
    bodyLimit: BODY_LIMIT,
    requestTimeout: 120_000,
    routerOptions: { maxParamLength: 12 * LENGTHS.id },
  })
  await app.register(cookies)
  const logFailure = createFailureLog(now)
  await school.sessions.sweep().catch(logFailure)

  app.addHook('onRequest', (_, reply, done) => {
    void reply.headers({ ...SECURITY_HEADERS, 'Cache-Control': 'no-store', [CLASSROOM_HEADER]: '1' })
    done()
  })
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, message, field } = refusalFor(error, request.routeOptions.bodyLimit)
    if (status >= 500) logFailure(error)
    if (error instanceof Throttled) void reply.header('Retry-After', error.seconds)
    return reply.status(status).type('application/json').send({ error: message, field })
  })
  for (const route of ROUTES) await app.register((scope) => Promise.resolve(register(scope, route, school)))

  // For the login cards: children find a # hard to type.
  app.get('/class', (_, reply) => reply.redirect('./#/choices'))

  const serveSite = siteHandler(site)
  app.setNotFoundHandler((request, reply) => {
    if (request.url.startsWith('/api/')) throw new Refusal(404, 'There is no such route.')
    reply.hijack().raw.setHeader(CLASSROOM_HEADER, '1')
    serveSite(request.raw, reply.raw)
  })
  return app
}
