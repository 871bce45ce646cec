import type { Selectable } from 'kysely'
import * as v from 'valibot'
import { ROLES, type Credentials, type User } from '#machines/choices/classroom.ts'
import { NAME_LENGTH, nameKey, tidyName } from '#machines/choices/rules/scores.ts'
import { loginKey } from './login-key.ts'
import { isNotEmail, isVisible, parseInput } from './input.ts'
import { changePeople, copySets, findClass, forgetIfEmpty, requireClass } from './membership.ts'
import { changedElsewhere, invalid, RefusedRequest } from './refusal.ts'
import { sha256, easyPassword, hashPassword, randomToken } from './secrets.ts'
import type { Database, Tables } from './database/tables.ts'

export const PASSWORD_LENGTHS = { student: 6, teacher: 8, most: 200 }

export const labelSchema = v.pipe(v.string(), v.transform(tidyName), v.maxLength(NAME_LENGTH))

export const nameSchema = v.pipe(labelSchema, v.nonEmpty(), v.check(isVisible), v.check(isNotEmail))

export const usernameSchema = v.object({ username: nameSchema })

export const classNameSchema = v.pipe(labelSchema, v.nonEmpty(), v.check(isVisible))

const editSchema = v.object({
  username: v.optional(nameSchema),
  className: v.optional(v.union([v.literal(''), classNameSchema])),
  /** The teacher's page lists that class. */
  classExists: v.optional(v.boolean()),
  /** The user as the teacher saw them. */
  basedOn: v.optional(v.object({ username: v.string(), className: v.string() })),
})

/** `class` is the class that the teacher saw the user in. */
const removalSchema = v.object({ class: v.optional(v.string()) })

const userSchema = v.object({
  username: nameSchema,
  password: v.string(),
  role: v.picklist(ROLES),
  className: v.optional(labelSchema, ''),
})

export function checkPassword(password: string, role: User['role']): string {
  const { [role]: least, most } = PASSWORD_LENGTHS
  if (password.length < least || password.length > most)
    throw invalid({ code: 'passwordLength', values: { field: 'password', least, most } })
  return password
}

export const USER_COLUMNS = ['users.id', 'username', 'role', 'class_name as className'] as const

export const listUsers = (db: Database): Promise<User[]> =>
  db.selectFrom('users').select(USER_COLUMNS).orderBy('class_name').orderBy('name_key').execute()

type Account = Pick<Selectable<Tables['users']>, 'id' | 'username' | 'role' | 'password_hash'>

export const findUser = (db: Database, name: string): Promise<Account | undefined> =>
  db
    .selectFrom('users')
    .select(['id', 'username', 'role', 'password_hash'])
    .where('name_key', '=', nameKey(name))
    .executeTakeFirst()

/** Finds whom a typed name means: the user with that very name, or else the only one whose name is that but for accents. */
export async function findUserToLogIn(db: Database, typed: string): ReturnType<typeof findUser> {
  // Every name is looked at either way, so that timing does not reveal which names exist.
  const key = loginKey(typed)
  const names = await db.selectFrom('users').select('username').execute()
  const [only, another] = names.filter(({ username }) => loginKey(username) === key)
  return findUser(db, only && !another ? only.username : typed)
}

export const hasTeacher = async (db: Database): Promise<boolean> =>
  Boolean(await db.selectFrom('users').select('id').where('role', '=', 'teacher').limit(1).executeTakeFirst())

export const clearFailedLogins = (db: Database, name: string): Promise<unknown> =>
  db
    .deleteFrom('failures')
    .where('name_hash', '=', sha256(loginKey(name)))
    .execute()

const usernameTaken = (value: string): RefusedRequest =>
  invalid({ code: 'usernameTaken', values: { field: 'username', value } })

export async function insertUser(
  db: Database,
  user: Omit<User, 'id'> & { listedName?: string },
  passwordHash: string,
  requestKey?: string,
): Promise<User> {
  const { username, role, className, listedName = username } = user
  const id = randomToken(8)
  const inserted = await db
    .insertInto('users')
    .values({
      id,
      username,
      name_key: nameKey(username),
      role,
      class_name: className,
      class_key: nameKey(className),
      listed_name: listedName,
      listed_class: nameKey(className),
      password_hash: passwordHash,
      seen: '[]',
      request_key: requestKey,
    })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returning('id')
    .executeTakeFirst()
  if (!inserted) throw usernameTaken(username)
  await clearFailedLogins(db, username)
  return { id, username, role, className }
}

export async function createUser(db: Database, input: unknown): Promise<User> {
  const user = parseInput(userSchema, input)
  const hash = await hashPassword(checkPassword(user.password, user.role))
  return changePeople(db, async (tx) => {
    const className = (await findClass(tx, user.className)) ?? user.className
    return insertUser(tx, { ...user, className }, hash)
  })
}

async function getUser(db: Database, id: string): Promise<User> {
  const user = await db.selectFrom('users').select(USER_COLUMNS).where('id', '=', id).executeTakeFirst()
  if (!user) throw new RefusedRequest(404, { code: 'noSuchUser' })
  return user
}

/**
 * Changes a username, a class or both. The password, the games and the scores stay. A class that the move creates
 * plays the sets of the old one.
 */
export function editUser(db: Database, id: string, input: unknown): Promise<User> {
  const { basedOn, classExists, ...edit } = parseInput(editSchema, input)
  if (edit.username === undefined && edit.className === undefined)
    throw invalid({ code: 'missing', values: { field: 'username' } })
  return changePeople(db, async (tx) => {
    const user = await getUser(tx, id)
    const { username = user.username, className: typedClass = user.className } = edit
    const knownClass = await findClass(tx, typedClass)
    const className = knownClass ?? typedClass
    if (username === user.username && className === user.className) return user
    if (basedOn && (basedOn.username !== user.username || basedOn.className !== user.className))
      throw changedElsewhere()
    if (classExists) await requireClass(tx, className)
    if (((await findUser(tx, username))?.id ?? id) !== id) throw usernameTaken(username)

    if (knownClass === undefined && className !== '') await copySets(tx, user.className, className)
    await tx
      .updateTable('users')
      .set({
        username,
        name_key: nameKey(username),
        class_name: className,
        class_key: nameKey(className),
        // A repeat of the request that enrolled them must not undo this.
        request_key: null,
      })
      .where('id', '=', id)
      .execute()
    await forgetIfEmpty(tx, user.className)
    await clearFailedLogins(tx, username)
    return { ...user, username, className }
  })
}

/** Logs the user out everywhere, and lifts any wait for wrong passwords. */
export async function setPassword(db: Database, id: string, chosen?: string): Promise<Credentials> {
  const { username, role } = await getUser(db, id)
  if (chosen === undefined && role === 'teacher')
    throw invalid({ code: 'teacherNeedsPassword', values: { field: 'password' } })
  const password = checkPassword(chosen ?? easyPassword(), role)
  const hash = await hashPassword(password)
  await db.transaction().execute(async (tx) => {
    // With a card of their own, they are no longer replaced by a repeat of the request that enrolled them.
    await tx
      .updateTable('users')
      .set({ password_hash: hash, request_key: null })
      .where('id', '=', id)
      .execute()
    await tx.deleteFrom('sessions').where('user_id', '=', id).execute()
    await clearFailedLogins(tx, username)
  })
  return { username, password }
}

/** Removes a user, and with them their sessions, games and answers. */
export async function removeUser(db: Database, id: string, by: User, query: unknown): Promise<void> {
  if (id === by.id) throw invalid({ code: 'removingYourself', values: { field: 'id' } })
  const seen = parseInput(removalSchema, query)
  await changePeople(db, async (tx) => {
    const { username, className } = await getUser(tx, id)
    if (nameKey(seen.class ?? className) !== nameKey(className)) throw changedElsewhere()
    await tx.deleteFrom('users').where('id', '=', id).execute()
    await forgetIfEmpty(tx, className)
    await clearFailedLogins(tx, username)
  })
}
