import { REPEAT_HEADER } from '#machines/choices/classroom.ts'
import { RequestError } from '#machines/choices/failure.ts'
import type { Fault } from '#machines/choices/faults.ts'

export const TIMEOUT_MS = 15_000

export const unreachable = (): RequestError => new RequestError({ code: 'unreachable' })

/** An error that has no code comes from something in front of the server, such as a proxy. */
async function readRefusal(response: Response): Promise<RequestError> {
  const { code, values } = (await response.json().catch(() => ({}))) as Partial<Fault>
  return code ? new RequestError({ ...({ code, values } as Fault), status: response.status }) : unreachable()
}

interface RequestOptions {
  timeout?: number
  /** Lets the server tell a repeat of this request from a new one. */
  requestKey?: string
}

/** Calls the classroom API, and rejects with a `RequestError`. A `Blob` is sent as it is, and any other body as JSON. */
export async function request(
  method: string,
  path: string,
  body?: object,
  { timeout = TIMEOUT_MS, requestKey }: RequestOptions = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob)
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      ...(body && { 'Content-Type': isJson ? 'application/json' : 'application/octet-stream' }),
      ...(requestKey && { [REPEAT_HEADER]: requestKey }),
    },
    body: isJson ? JSON.stringify(body) : body,
    // Under the site's own policy some browsers send the origin as "null", which the server refuses.
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(timeout),
  }).catch(() => Promise.reject(unreachable()))
  if (!response.ok) throw await readRefusal(response)
  return response
}

export async function requestJson<Body>(...parameters: Parameters<typeof request>): Promise<Body> {
  const response = await request(...parameters)
  return (await response.json().catch(() => Promise.reject(unreachable()))) as Body
}
