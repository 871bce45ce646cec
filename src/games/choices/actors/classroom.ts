import { fromPromise } from 'xstate'
import { reloadHolds } from '#actors/holds.ts'
import {
  CLASSROOM_HEADER,
  type Credentials,
  type Reply,
  type Session,
  type User,
} from '#machines/choices/classroom.ts'
import { isTemporary, RequestError } from '#machines/choices/failure.ts'
import type { Settings } from '#machines/choices/save.ts'
import type { ScoreRow } from '#machines/choices/rules/scores.ts'
import type { TurnInput } from '#machines/choices/turns.ts'
import { playSolo, type Turn, type TurnRequest } from '#machines/choices/solo.ts'
import { requestJson, TIMEOUT_MS, unreachable } from '../api.ts'

/** Resolves to null if the page comes from a static host. */
export const connect = fromPromise<Session | null, Settings>(async ({ input: { hadClassroom } }) => {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  // The service worker answers only GET, so HEAD reaches the real host.
  const response = await fetch('./', { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined)
  if (response?.headers.has(CLASSROOM_HEADER)) return requestJson<Session>('GET', 'session')
  // A request fails at once when the device is offline, but one that timed out may have gone to a classroom.
  if (signal.aborted || (hadClassroom && !response?.ok)) throw unreachable()
  return null
})

export const logIn = fromPromise<User, Credentials>(async ({ input }) => {
  // The name goes first, so that a teacher who is refused on plain http has not sent their password over it.
  await requestJson('POST', 'session/check', { username: input.username })
  return requestJson('POST', 'session', input)
})

export const logOut = fromPromise<void>(async () => {
  await requestJson('DELETE', 'session')
  // The menu has warned about any unsaved work, so the browser need not ask again.
  reloadHolds.clear()
  // Only a fresh page is sure to hold nothing of the last user's, such as login cards or past snapshots.
  location.reload()
})

/** Resolves to null if the server no longer has the game, or it belongs to someone who was logged in before. */
async function findGame(id: string): Promise<Reply | null> {
  try {
    return await requestJson<Reply>('GET', `games/${encodeURIComponent(id)}`)
  } catch (error) {
    if (error instanceof RequestError && !isTemporary(error.fault)) return null
    throw error
  }
}

async function askServer(request: TurnRequest): Promise<Reply> {
  if (request.type === 'answer')
    return requestJson('POST', `games/${request.game}/answers`, {
      turn: request.turn,
      choice: request.choice,
      redeals: request.redeals,
    })
  if (request.type === 'view') return requestJson('GET', `games/${request.game}`)
  if (request.type === 'advice') return requestJson('POST', `games/${request.game}/advice`)
  const current = request.type === 'start' ? null : await requestJson<Reply | null>('GET', 'games/current')
  if (current) return current
  const last = request.type === 'restore' && request.game ? await findGame(request.game) : null
  return last?.outcome ? last : requestJson('POST', 'games')
}

export const playTurn = fromPromise<Turn, TurnInput>(async ({ input: { session, request, solo, salt } }) =>
  session ? { reply: await askServer(request) } : playSolo(solo, request, salt),
)

/** A hidden tab asks for nothing until it is shown again. */
export const fetchScores = fromPromise<ScoreRow[]>(async ({ signal }) => {
  if (document.hidden)
    await new Promise((resolve) =>
      document.addEventListener('visibilitychange', resolve, { once: true, signal }),
    )
  return requestJson('GET', 'scores')
})
