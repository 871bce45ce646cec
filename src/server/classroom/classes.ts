import * as v from 'valibot'
import type { Credentials, Enrolment } from '#machines/choices/classroom.ts'
import { NAME_LENGTH, nameKey, tidyName } from '#machines/choices/rules/scores.ts'
import { insertUser, labelSchema, nameSchema } from './accounts.ts'
import type { Database } from './database/tables.ts'
import { isVisible, parseInput } from './input.ts'
import { easyPassword, hashPassword } from './secrets.ts'

const MAX_CLASS_SIZE = 500

const classSchema = v.object({
  name: v.pipe(labelSchema, v.nonEmpty(), v.check(isVisible)),
  pupils: v.pipe(v.array(nameSchema), v.nonEmpty(), v.maxLength(MAX_CLASS_SIZE)),
})

const numbered = (pupil: string, number: number | string): string =>
  tidyName(`${pupil.slice(0, NAME_LENGTH - 5)} ${number}`)

/** Splits a list into the pupils who are new, and the usernames of those who are in the class already. */
function matchPupils(pupils: string[], members: string[]): { newcomers: string[]; enrolled: string[] } {
  const unmatched = [...members]
  const enrolled: string[] = []
  function isEnrolled(usernameFor: (number: string) => string): boolean {
    const place = unmatched.findIndex(
      (other) => nameKey(other) === nameKey(usernameFor(/\d*$/.exec(other)?.[0] ?? '')),
    )
    if (place >= 0) enrolled.push(...unmatched.splice(place, 1))
    return place >= 0
  }
  // Exact names are matched first, so that "Pupil" cannot claim the account of "Pupil 2".
  const newcomers = pupils
    .filter((pupil) => !isEnrolled(() => pupil))
    .filter((pupil) => !isEnrolled((number) => numbered(pupil, number)))
  return { newcomers, enrolled }
}

/** Adds a number to each name that is taken. */
function toUsernames(pupils: string[], taken: Set<string>): string[] {
  return pupils.map((pupil) => {
    let username = pupil
    for (let number = 2; taken.has(nameKey(username)); number++) username = numbered(pupil, number)
    taken.add(nameKey(username))
    return username
  })
}

/**
 * Skips pupils who are already in this class, so a list can be pasted again. A repeated request takes the place of
 * its first try, whose cards were lost and whose list may have been corrected since. A pupil who has played has a
 * card, and so stays.
 */
export async function createClass(db: Database, input: unknown, requestKey?: string): Promise<Enrolment> {
  const { name, pupils } = parseInput(classSchema, input)
  const everyone = await db
    .selectFrom('users')
    .select(['username', 'class_name', 'request_key', 'latest_game'])
    .orderBy('name_key')
    .execute()
  const users = everyone.filter((user) => user.request_key !== requestKey || user.latest_game !== null)
  const className = users.find((user) => nameKey(user.class_name) === nameKey(name))?.class_name ?? name
  const { newcomers, enrolled } = matchPupils(
    pupils,
    users.filter((user) => user.class_name === className).map(({ username }) => username),
  )

  const cards: (Credentials & { hash: string })[] = []
  for (const username of toUsernames(newcomers, new Set(users.map((user) => nameKey(user.username))))) {
    const password = easyPassword()
    cards.push({ username, password, hash: await hashPassword(password) })
  }
  await db.transaction().execute(async (tx) => {
    if (requestKey !== undefined)
      await tx
        .deleteFrom('users')
        .where('request_key', '=', requestKey)
        .where('latest_game', 'is', null)
        .execute()
    for (const { username, hash } of cards)
      await insertUser(tx, { username, role: 'student', className }, hash, requestKey)
  })
  return { cards: cards.map(({ username, password }) => ({ username, password })), existing: enrolled }
}
