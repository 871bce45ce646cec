import cookies from '@fastify/cookie'
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify'
import { CLASSROOM_HEADER, type User } from '#machines/choices/classroom.ts'
import { BankCache } from './bank/cache.ts'
import type { RunJob } from './jobs/jobs.ts'
import { Games } from './games.ts'
import { isHttps, isPrivate } from '../connection.ts'
import { createFailureLog } from '../database/log.ts'
import { invalid, RefusedRequest } from './refusal.ts'
import { describeRefusal, toRefusal } from './replies.ts'
import { COOKIE, ROUTES, type Route, type Services } from './routes.ts'
import { createSessions, Throttled } from './sessions.ts'
import type { Database } from './database/tables.ts'

export interface Options {
  db: Database
  /** Runs the requests that read files or build reports. */
  runJob: RunJob
  now?: () => number
  addresses?: () => string[]
  /** The addresses of proxies on other computers whose `X-Forwarded-Proto` is believed. */
  proxies?: readonly string[]
}

const BODY_LIMIT = 100_000

/** Only browsers send these headers, and only a browser can be tricked into sending someone's cookie. */
function isCrossSite({ headers }: FastifyRequest): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers
  if (site === 'same-origin') return false
  if (site && site !== 'none') return true
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`
}

function addRoute(scope: FastifyInstance, route: Route, services: Services): void {
  if (route.takesBytes)
    scope.addContentTypeParser(route.takesBytes, { parseAs: 'buffer' }, (_, body, done) => done(null, body))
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
    // Access is checked before the body is read, so that only a teacher can upload a large one.
    async onRequest(request) {
      if (request.method !== 'GET' && isCrossSite(request))
        throw new RefusedRequest(403, { code: 'crossSite' })
      const user = await services.sessions.authenticate(request.cookies[COOKIE], services.connection(request))
      if (user) users.set(request, user)
      else if (route.access !== 'anyone') throw new RefusedRequest(401, { code: 'notLoggedIn' })
      if (route.access === 'teacher' && user?.role !== 'teacher')
        throw new RefusedRequest(403, { code: 'teachersOnly' })
    },
    async handler(request, reply) {
      const { id = '' } = request.params
      if (id.includes('\0')) throw invalid({ code: 'unprintable', values: { field: 'id' } })
      // The hook above has refused a request with no user, unless the route is open to anyone.
      const user = (users.get(request) ?? null) as User
      const result = await route.run({ ...services, request, reply, id, body: request.body, user })
      return result === undefined ? {} : result
    },
  })
}

function refuseUnknownRoute(): never {
  throw new RefusedRequest(404, { code: 'noSuchRoute' })
}

/** Adds the classroom API to the app, under /api. */
export async function addClassroom(
  app: FastifyInstance,
  { db, runJob, now = Date.now, addresses = () => [], proxies = [] }: Options,
): Promise<void> {
  const services = {
    db,
    runJob,
    games: new Games(db, new BankCache(db), now),
    sessions: createSessions(db, now),
    addresses,
    connection: ({ raw }: FastifyRequest) => ({
      isHttps: isHttps(raw, proxies),
      isPrivate: isPrivate(raw, proxies),
    }),
  }
  const logFailure = createFailureLog(now)
  await services.sessions.sweep().catch(logFailure)

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header(CLASSROOM_HEADER, '1')
    done()
  })
  // Login cards give this address, because children find a # hard to type.
  app.get('/class', (_request, reply) => reply.redirect('./#/choices'))

  async function api(scope: FastifyInstance): Promise<void> {
    await scope.register(cookies)
    scope.setErrorHandler((error: FastifyError, request, reply) => {
      const refusal = toRefusal(error, request.routeOptions.bodyLimit)
      if (refusal.status >= 500) logFailure(error)
      if (error instanceof Throttled) void reply.header('Retry-After', error.seconds)
      return reply.status(refusal.status).type('application/json').send(describeRefusal(refusal))
    })
    // Each route has a scope of its own, so that it can have its own body parser.
    for (const route of ROUTES) await scope.register((own) => Promise.resolve(addRoute(own, route, services)))
    // Refusing in the hook means that the body is never read.
    scope.all('/*', { onRequest: refuseUnknownRoute }, refuseUnknownRoute)
  }
  await app.register(api, { prefix: '/api' })
}
