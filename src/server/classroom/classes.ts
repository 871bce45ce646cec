import type { Selectable } from 'kysely'
import * as v from 'valibot'
import type { Credentials, Enrolment } from '#machines/choices/classroom.ts'
import type { Namesake } from '#machines/choices/namesakes.ts'
import { NAME_LENGTH, nameKey, tidyName } from '#machines/choices/rules/scores.ts'
import { classNameSchema, insertUser, nameSchema } from './accounts.ts'
import type { Database, Tables } from './database/tables.ts'
import { parseInput } from './input.ts'
import { changePeople, copySets, findClass, forgetIfEmpty, requireClass } from './membership.ts'
import { invalid, RefusedRequest } from './refusal.ts'
import { easyPassword, hashPassword } from './secrets.ts'

const MAX_CLASS_SIZE = 500

const classSchema = v.object({
  name: classNameSchema,
  pupils: v.pipe(v.array(nameSchema), v.nonEmpty(), v.maxLength(MAX_CLASS_SIZE)),
  /** By a namesake's id, whether the list means that pupil. Without this, it always does. */
  isSamePupil: v.optional(v.record(v.string(), v.boolean())),
  /** The teacher's page lists the class. */
  classExists: v.optional(v.boolean()),
})

const renamingSchema = v.object({ name: classNameSchema, newName: classNameSchema })

type Member = Pick<
  Selectable<Tables['users']>,
  'id' | 'username' | 'class_name' | 'class_key' | 'listed_name' | 'listed_class'
>

const numbered = (pupil: string, number: number | string): string =>
  tidyName(`${pupil.slice(0, NAME_LENGTH - 5)} ${number}`)

/** The ways in which a list can name a member. Exact names come first, so that "Pupil" cannot claim "Pupil 2". */
const WAYS_TO_NAME: { listed: (pupil: string) => string; stored: (member: Member) => string }[] = [
  { listed: (pupil) => pupil, stored: (member) => member.username },
  { listed: (pupil) => pupil, stored: (member) => member.listed_name },
  { listed: (pupil) => numbered(pupil, ''), stored: (member) => member.listed_name.replace(/ \d+$/, '') },
]

/** Those whom a class has or had. */
const membersOf = (classKey: string, users: Member[]): Member[] =>
  users.filter((user) => [user.class_key, user.listed_class].includes(classKey))

/** The members of any class that is mostly the same as a list, which may be its list under an earlier name. */
function findLookalikes(pupils: string[], users: Member[]): Member[] {
  const names = new Set(pupils.map(nameKey))
  const listed = users.filter(
    (user) => names.has(nameKey(user.listed_name)) || names.has(nameKey(user.username)),
  )
  const classKeys = [...new Set(listed.map((user) => user.class_key))].filter(Boolean)
  const lookalikes = classKeys.flatMap((key) => {
    const members = membersOf(key, users)
    return membersOf(key, listed).length > Math.max(pupils.length, members.length) / 2 ? members : []
  })
  return [...new Set(lookalikes)]
}

/** For each name in a list, the member whom it may mean, unless one is `found` already. No member is given twice. */
function findNamesakes(
  pupils: string[],
  members: Member[],
  found: (Namesake | undefined)[] = [],
): (Namesake | undefined)[] {
  const unmatched = members.filter(({ id }) => !found.some((namesake) => namesake?.id === id))
  const namesakes = pupils.map((_, index) => found[index])
  for (const { listed, stored } of WAYS_TO_NAME) {
    const keys = unmatched.map((member) => nameKey(stored(member)))
    for (const [index, name] of pupils.entries()) {
      const place = namesakes[index] ? -1 : keys.indexOf(nameKey(listed(name)))
      const member = unmatched[place]
      if (!member) continue
      unmatched.splice(place, 1)
      keys.splice(place, 1)
      namesakes[index] = { name, id: member.id, username: member.username, className: member.class_name }
    }
  }
  return namesakes
}

/** Returns a name that is free, by adding a number if need be, and marks it as taken. */
function takeUsername(pupil: string, taken: Set<string>): string {
  let username = pupil
  for (let number = 2; taken.has(nameKey(username)); number++) username = numbered(pupil, number)
  taken.add(nameKey(username))
  return username
}

/**
 * Skips pupils whom this class has or had, so a list can be pasted again. A repeated request takes the place of
 * its first try, whose cards were lost and whose list may have been corrected since. A pupil who has played has a
 * card, and so stays.
 */
export async function createClass(db: Database, input: unknown, requestKey?: string): Promise<Enrolment> {
  const { name, pupils, isSamePupil, classExists } = parseInput(classSchema, input)
  const everyone = await db
    .selectFrom('users')
    .select(['id', 'username', 'class_name', 'class_key', 'listed_name', 'listed_class'])
    .select(['request_key', 'latest_game'])
    .orderBy('name_key')
    .execute()
  const users = everyone.filter((user) => user.request_key !== requestKey || user.latest_game !== null)
  const inClass = findNamesakes(pupils, membersOf(nameKey(name), users))
  // A pupil of another class is skipped only on the teacher's word.
  const matches = isSamePupil ? findNamesakes(pupils, findLookalikes(pupils, users), inClass) : inClass
  const namesakes = matches.filter((match) => match !== undefined)
  if (isSamePupil && namesakes.some(({ id }) => isSamePupil[id] === undefined))
    throw new RefusedRequest(409, { code: 'namesakes', values: { namesakes } })
  const enrolled = namesakes.filter(({ id }) => isSamePupil?.[id] ?? true)
  const newcomers = pupils.filter((_, index) => !enrolled.some((each) => each === matches[index]))

  const taken = new Set(users.map((user) => nameKey(user.username)))
  const cards: (Credentials & { listedName: string; hash: string })[] = []
  for (const listedName of newcomers) {
    const [username, password] = [takeUsername(listedName, taken), easyPassword()]
    cards.push({ username, password, listedName, hash: await hashPassword(password) })
  }
  await changePeople(db, async (tx) => {
    if (classExists) await requireClass(tx, name)
    const firstTry = requestKey === undefined ? [] : await removeFirstTry(tx, requestKey)
    const className = (await findClass(tx, name)) ?? name
    for (const { username, listedName, hash } of cards)
      await insertUser(tx, { username, role: 'student', className, listedName }, hash, requestKey)
    for (const earlierName of firstTry) await forgetIfEmpty(tx, earlierName)
  })
  return {
    cards: cards.map(({ username, password }) => ({ username, password })),
    existing: enrolled.map(({ username }) => username),
  }
}

/** Returns the names of the classes that lost pupils. */
async function removeFirstTry(tx: Database, requestKey: string): Promise<Set<string>> {
  const removed = await tx
    .deleteFrom('users')
    .where('request_key', '=', requestKey)
    .where('latest_game', 'is', null)
    .returning('class_name')
    .execute()
  return new Set(removed.map(({ class_name }) => class_name))
}

/** Renames a class, which keeps its sets. It cannot take another's name, as one of the two would get other questions. */
export function renameClass(db: Database, input: unknown): Promise<{ name: string }> {
  const { name, newName } = parseInput(renamingSchema, input)
  const [key, newKey] = [nameKey(name), nameKey(newName)]
  return changePeople(db, async (tx) => {
    await requireClass(tx, name)
    if (newKey !== key && (await findClass(tx, newName)) !== undefined)
      throw invalid({ code: 'classNameTaken', values: { field: 'newName', value: newName } })
    await copySets(tx, name, newName)
    const users = tx.updateTable('users')
    await users.set({ class_name: newName, class_key: newKey }).where('class_key', '=', key).execute()
    await users.set({ listed_class: newKey }).where('listed_class', '=', key).execute()
    await forgetIfEmpty(tx, name)
    return { name: newName }
  })
}
