import cookies from '@fastify/cookie'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'
import { CLASSROOM_HEADER, Refusal, type User } from '#machines/choices/classroom.ts'
import { RefusedFile } from './files/refusal.ts'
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

function addRoute(scope: FastifyInstance, route: Route, school: School): void {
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
    url: `/${route.path}`,
    bodyLimit: route.bodyLimit ?? BODY_LIMIT,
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

function refuseUnknownRoute(): never {
  throw new Refusal(404, 'There is no such route.')
}

/** Adds the classroom API to the app, under /api. */
export async function addClassroom(
  app: FastifyInstance,
  { db, now = Date.now, addresses = () => [] }: Options,
): Promise<void> {
  const bank = new Bank(db)
  const school = { db, bank, games: new Games(db, bank, now), sessions: createSessions(db, now), addresses }
  const logFailure = createFailureLog(now)
  await school.sessions.sweep().catch(logFailure)

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header(CLASSROOM_HEADER, '1')
    done()
  })
  // Login cards give this address, because children find a # hard to type.
  app.get('/class', (_request, reply) => reply.redirect('./#/choices'))

  async function api(scope: FastifyInstance): Promise<void> {
    await scope.register(cookies)
    scope.setErrorHandler((error: FastifyError, request, reply) => {
      const { status, message, field } = refusalFor(error, request.routeOptions.bodyLimit)
      if (status >= 500) logFailure(error)
      if (error instanceof Throttled) void reply.header('Retry-After', error.seconds)
      return reply.status(status).type('application/json').send({ error: message, field })
    })
    // Each route has a scope of its own, so that it can have its own body parser.
    for (const route of ROUTES) await scope.register((own) => Promise.resolve(addRoute(own, route, school)))
    // Refusing in the hook means that the body is never read.
    scope.all('/*', { onRequest: refuseUnknownRoute }, refuseUnknownRoute)
  }
  await app.register(api, { prefix: '/api' })
}
