import type { Selectable } from 'kysely'
import * as v from 'valibot'
import { ROLES, type Credentials, type Enrolment, type User } from '#machines/choices/classroom.ts'
import { NAME_LENGTH, nameKey, tidyName } from '#machines/choices/rules/scores.ts'
import { parseInput, isNotEmail } from './input.ts'
import { invalid, RefusedRequest } from './refusal.ts'
import { sha256, easyPassword, hashPassword, randomToken } from './secrets.ts'
import type { Database, Tables } from './database/tables.ts'

export const PASSWORD_LENGTHS = { student: 6, teacher: 8, most: 200 }
const MAX_CLASS_SIZE = 500

const label = v.pipe(v.string(), v.transform(tidyName), v.maxLength(NAME_LENGTH))

const username = v.pipe(label, v.nonEmpty(), v.check(isNotEmail))

export const usernameSchema = v.object({ username })

const userSchema = v.object({
  username,
  password: v.string(),
  role: v.picklist(ROLES),
  className: v.optional(label, ''),
})

const classSchema = v.object({
  name: v.pipe(label, v.nonEmpty()),
  pupils: v.pipe(v.array(username), v.nonEmpty(), v.maxLength(MAX_CLASS_SIZE)),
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

export const findUser = (db: Database, name: string): Promise<Selectable<Tables['users']> | undefined> =>
  db.selectFrom('users').selectAll().where('name_key', '=', nameKey(name)).executeTakeFirst()

export const hasTeacher = async (db: Database): Promise<boolean> =>
  Boolean(await db.selectFrom('users').select('id').where('role', '=', 'teacher').limit(1).executeTakeFirst())

const clearFailedLogins = (db: Database, name: string): Promise<unknown> =>
  db
    .deleteFrom('failures')
    .where('name_hash', '=', sha256(nameKey(name)))
    .execute()

async function insertUser(db: Database, user: Omit<User, 'id'>, passwordHash: string): Promise<User> {
  const { username, role, className } = user
  const id = randomToken(8)
  const inserted = await db
    .insertInto('users')
    .values({
      id,
      username,
      name_key: nameKey(username),
      role,
      class_name: className,
      password_hash: passwordHash,
      seen: '[]',
    })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returning('id')
    .executeTakeFirst()
  if (!inserted) throw invalid({ code: 'usernameTaken', values: { field: 'username', value: username } })
  await clearFailedLogins(db, username)
  return { id, username, role, className }
}

export async function createUser(db: Database, input: unknown): Promise<User> {
  const user = parseInput(userSchema, input)
  const hash = await hashPassword(checkPassword(user.password, user.role))
  return db.transaction().execute((tx) => insertUser(tx, user, hash))
}

/** Adds a number to a name that is taken. Skips pupils who are already in this class, so a list can be pasted again. */
export async function createClass(db: Database, input: unknown): Promise<Enrolment> {
  const { name, pupils } = parseInput(classSchema, input)
  const users = await listUsers(db)
  const className = users.find((user) => nameKey(user.className) === nameKey(name))?.className ?? name
  const taken = new Set(users.map((user) => nameKey(user.username)))
  const unmatched = users.filter((user) => user.className === className).map((user) => user.username)
  const numbered = (pupil: string, number: number | string): string =>
    tidyName(`${pupil.slice(0, NAME_LENGTH - 5)} ${number}`)

  // Exact names are matched first, so that "Pupil" cannot claim the account of "Pupil 2".
  const existing: string[] = []
  function isEnrolled(usernameFor: (number: string) => string): boolean {
    const place = unmatched.findIndex(
      (other) => nameKey(other) === nameKey(usernameFor(/\d*$/.exec(other)?.[0] ?? '')),
    )
    if (place >= 0) existing.push(...unmatched.splice(place, 1))
    return place >= 0
  }
  const newcomers = pupils
    .filter((pupil) => !isEnrolled(() => pupil))
    .filter((pupil) => !isEnrolled((number) => numbered(pupil, number)))

  const fresh: (Credentials & { hash: string })[] = []
  for (const pupil of newcomers) {
    let username = pupil
    for (let number = 2; taken.has(nameKey(username)); number++) username = numbered(pupil, number)
    taken.add(nameKey(username))
    const password = easyPassword()
    fresh.push({ username, password, hash: await hashPassword(password) })
  }
  await db.transaction().execute(async (tx) => {
    for (const { username, hash } of fresh)
      await insertUser(tx, { username, role: 'student', className }, hash)
  })
  return { cards: fresh.map(({ username, password }) => ({ username, password })), existing }
}

async function getUser(db: Database, id: string): Promise<User> {
  const user = await db.selectFrom('users').select(USER_COLUMNS).where('id', '=', id).executeTakeFirst()
  if (!user) throw new RefusedRequest(404, { code: 'noSuchUser' })
  return user
}

/** Logs the user out everywhere, and lifts any wait for wrong passwords. */
export async function setPassword(db: Database, id: string, chosen?: string): Promise<Credentials> {
  const { username, role } = await getUser(db, id)
  if (chosen === undefined && role === 'teacher')
    throw invalid({ code: 'teacherNeedsPassword', values: { field: 'password' } })
  const password = checkPassword(chosen ?? easyPassword(), role)
  const hash = await hashPassword(password)
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('users').set({ password_hash: hash }).where('id', '=', id).execute()
    await tx.deleteFrom('sessions').where('user_id', '=', id).execute()
    await clearFailedLogins(tx, username)
  })
  return { username, password }
}

/** Removes a user, and with them their sessions, games and answers. */
export async function removeUser(db: Database, id: string, by: User): Promise<void> {
  if (id === by.id) throw invalid({ code: 'removingYourself', values: { field: 'id' } })
  const { username } = await getUser(db, id)
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom('users').where('id', '=', id).execute()
    await clearFailedLogins(tx, username)
  })
}
