import { CLASSROOM_HEADER, Refusal, type Reply, type Session } from '#machines/choices/classroom.ts'
import type { Request } from '#machines/choices/solo.ts'

const PATIENCE_MS = { usual: 15_000, slow: 120_000 }

const unreachable = (): Refusal => new Refusal(0, 'The classroom server cannot be reached.')

/** Rejects with a `Refusal`. A `Blob` is sent as it is, and any other body as JSON. */
export async function send(
  method: string,
  path: string,
  body?: object,
  patience = PATIENCE_MS.usual,
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob)
  const response = await fetch(`api/${path}`, {
    method,
    headers: body && { 'Content-Type': isJson ? 'application/json' : 'application/octet-stream' },
    body: isJson ? JSON.stringify(body) : body,
    // Under the site's own policy some browsers send the origin as "null", which the server refuses.
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(patience),
  }).catch(() => Promise.reject(unreachable()))
  if (response.ok) return response
  const { error, field } = (await response.json().catch(() => ({}))) as { error?: string; field?: string }
  throw error ? new Refusal(response.status, error, field) : unreachable()
}

export const call = async <T>(...request: Parameters<typeof send>): Promise<T> =>
  (await send(...request)).json().catch(() => Promise.reject(unreachable())) as Promise<T>

/** For a teacher's requests, which may import thousands of questions or hash a class's passwords. */
export const SLOW = PATIENCE_MS.slow

/** Null if the page comes from a static host. The service worker answers only GET, so HEAD asks the real one. */
export async function findClassroom(hadClassroom: boolean): Promise<Session | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS.usual)
  const response = await fetch('./', { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined)
  if (response?.headers.has(CLASSROOM_HEADER)) return call('GET', 'session')
  // Being offline fails at once. A slow answer might have been a classroom's.
  if (signal.aborted || (hadClassroom && !response?.ok)) throw unreachable()
  return null
}

export async function askServer(request: Request): Promise<Reply> {
  if (request.type === 'answer')
    return call('POST', `games/${request.game}/answers`, { turn: request.turn, choice: request.choice })
  if (request.type === 'advice') return call('POST', `games/${request.game}/advice`)
  return (
    (request.type === 'resume' && (await call<Reply | null>('GET', 'games/current'))) || call('POST', 'games')
  )
}
