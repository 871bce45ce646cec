import type { Credentials, User } from '#machines/choices/classroom.ts'
import { findStorageFailure } from '../database/failures.ts'
import { WorkQueue } from '../database/queue.ts'
import { findUserToLogIn, USER_COLUMNS } from './accounts.ts'
import { loginKey } from './login-key.ts'
import { RefusedRequest } from './refusal.ts'
import { sha256, verifyPassword, randomToken } from './secrets.ts'
import type { Database } from './database/tables.ts'

const MINUTE = 60_000
const SESSION_MS = 8 * 60 * MINUTE
const TRIES_BEFORE_WAIT = 5
const FAILURE_EXPIRY_MS = 24 * 60 * MINUTE

/** The first wait is 30 seconds, and each further wrong password doubles it, up to 15 minutes. */
const waitAfter = (failures: number): number =>
  failures < TRIES_BEFORE_WAIT ? 0 : Math.min(15 * MINUTE, (MINUTE / 2) * 2 ** (failures - TRIES_BEFORE_WAIT))

export class Throttled extends RefusedRequest {
  readonly seconds: number

  constructor(ms: number) {
    const seconds = Math.ceil(ms / 1000)
    const [code, count] =
      seconds > 90 ? ['waitMinutes' as const, Math.ceil(seconds / 60)] : ['waitSeconds' as const, seconds]
    super(429, { code, values: { count } })
    this.seconds = seconds
  }
}

const teacherNeedsHttps = (): RefusedRequest => new RefusedRequest(403, { code: 'teacherNeedsHttps' })

/** How a request came. A teacher is served only over a private connection: a local one, or https. */
export interface Connection {
  isHttps: boolean
  isPrivate: boolean
}

export interface Sessions {
  /** Refuses a name whose password must not be sent over this connection. */
  checkName(username: string, connection: Connection): Promise<void>
  logIn(credentials: Credentials, connection: Connection): Promise<string>
  authenticate(token: string | undefined, connection: Connection): Promise<User | null>
  logOut(token?: string): Promise<void>
  /** Deletes everyone's expired sessions and day-old counts of wrong passwords. Each login does this too. */
  sweep(): Promise<void>
}

export function createSessions(db: Database, now: () => number): Sessions {
  /** Each account's attempts are queued. Otherwise many sent at once would all be checked before the first counted. */
  const queues = new Map<string, WorkQueue>()

  async function sweep(): Promise<void> {
    await db.deleteFrom('sessions').where('expires_at', '<=', now()).execute()
    await db
      .deleteFrom('failures')
      .where('last_at', '<', now() - FAILURE_EXPIRY_MS)
      .execute()
  }

  async function logOut(token?: string): Promise<void> {
    if (token) await db.deleteFrom('sessions').where('token_hash', '=', sha256(token)).execute()
  }

  async function checkName(username: string, { isPrivate }: Connection): Promise<void> {
    if (!isPrivate && (await findUserToLogIn(db, username))?.role === 'teacher') throw teacherNeedsHttps()
  }

  async function attempt(
    nameHash: string,
    { username, password }: Credentials,
    { isPrivate }: Connection,
  ): Promise<string> {
    const failed = await db
      .selectFrom('failures')
      .select(['count', 'last_at'])
      .where('name_hash', '=', nameHash)
      .executeTakeFirst()
    const wait = failed ? failed.last_at + waitAfter(failed.count) - now() : 0
    if (failed && failed.count >= TRIES_BEFORE_WAIT && wait > 0) throw new Throttled(wait)

    await sweep()
    const user = await findUserToLogIn(db, username)
    // The password is neither checked nor counted, so nothing that follows can show whether it was right.
    if (user?.role === 'teacher' && !isPrivate) throw teacherNeedsHttps()
    const isRight = await verifyPassword(password, user?.password_hash)
    const token = randomToken(32)
    const isLoggedIn = await db.transaction().execute(async (tx) => {
      if (!user || !isRight) {
        await tx
          .insertInto('failures')
          .values({ name_hash: nameHash, count: 1, last_at: now() })
          .onConflict((conflict) =>
            conflict
              .column('name_hash')
              .doUpdateSet((row) => ({ count: row('failures.count', '+', 1), last_at: now() })),
          )
          .execute()
        return false
      }
      // The password may have been reset, or the user removed, while it was being checked.
      const isCurrent = await tx
        .updateTable('users')
        .set({ password_hash: user.password_hash })
        .where('id', '=', user.id)
        .where('password_hash', '=', user.password_hash)
        .returning('id')
        .executeTakeFirst()
      if (!isCurrent) return false
      await tx.deleteFrom('failures').where('name_hash', '=', nameHash).execute()
      await tx
        .insertInto('sessions')
        .values({ token_hash: sha256(token), user_id: user.id, expires_at: now() + SESSION_MS })
        .execute()
      return true
    })
    if (!isLoggedIn) throw new RefusedRequest(401, { code: 'wrongPassword' })
    return token
  }

  return {
    sweep,
    logOut,
    checkName,
    logIn(credentials, connection) {
      const nameHash = sha256(loginKey(credentials.username))
      const queue = queues.get(nameHash) ?? new WorkQueue((error) => findStorageFailure(error) !== undefined)
      queues.set(nameHash, queue)
      return queue
        .run(() => attempt(nameHash, credentials, connection))
        .finally(() => {
          if (queues.get(nameHash)?.length === 0) queues.delete(nameHash)
        })
    },
    async authenticate(token, { isPrivate }) {
      if (!token) return null
      const user = await db
        .selectFrom('sessions')
        .innerJoin('users', 'users.id', 'user_id')
        .select(USER_COLUMNS)
        .where('token_hash', '=', sha256(token))
        .where('expires_at', '>', now())
        .executeTakeFirst()
      if (user?.role !== 'teacher' || isPrivate) return user ?? null
      // The token has crossed the network in clear, so someone else may have it now.
      await logOut(token)
      return null
    },
  }
}
