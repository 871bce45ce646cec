import { createInterface } from 'node:readline'
import { Writable } from 'node:stream'
import { describeFault } from '#games/choices/text/classroom.ts'
import {
  checkPassword,
  createUser,
  findUser,
  PASSWORD_LENGTHS,
  setPassword,
  usernameSchema,
} from '#server/classroom/accounts.ts'
import { parseInput } from '#server/classroom/input.ts'
import { RefusedRequest } from '#server/classroom/refusal.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import { UsageError } from '../errors.ts'
import { locateDatabase } from '../hosting.ts'
import { withDatabase } from './database.ts'

/** Reads a line exactly as it is typed. A secret is not shown. */
async function ask(question: string, isSecret = false): Promise<string> {
  const { isTTY } = process.stdin
  const output = isSecret || !isTTY ? new Writable({ write: (_, __, done) => done() }) : process.stdout
  const lines = createInterface({ input: process.stdin, output, terminal: isTTY, prompt: question })
  lines.on('SIGINT', () => lines.close())
  if (isTTY && isSecret) process.stdout.write(question)
  lines.prompt()
  const answer = await lines[Symbol.asyncIterator]().next()
  lines.close()
  if (isTTY && (isSecret || answer.done)) console.log()
  if (answer.done)
    throw new UsageError(isTTY ? 'stopped, with nothing changed' : 'give the password on standard input')
  return answer.value
}

/** Repeats `attempt` while its answer is refused, if there is a person at a terminal to ask again. */
async function retryAtTerminal<T>(attempt: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof RefusedRequest) || !process.stdin.isTTY) throw error
      console.log(`The ${describeFault(error.fault)}`)
    }
  }
}

async function askPassword(): Promise<string> {
  const question = `Password (${PASSWORD_LENGTHS.teacher} characters or more, not shown): `
  for (;;) {
    const password = await retryAtTerminal(async () => checkPassword(await ask(question, true), 'teacher'))
    if (!process.stdin.isTTY || password === (await ask('The same again: ', true))) return password
    console.log('The two passwords differ.')
  }
}

/** Creates a teacher, or gives one a new password. With no name, it asks for one. */
export async function addTeacher(db: Database, name?: string): Promise<void> {
  const tidy = (username: string): string => parseInput(usernameSchema, { username }).username
  try {
    const username =
      name === undefined
        ? await retryAtTerminal(async () => tidy(await ask('Teacher’s username: ')))
        : tidy(name)
    const user = await findUser(db, username)
    if (user?.role === 'student') throw new UsageError(`"${user.username}" is a pupil; choose another name`)
    const password = await askPassword()
    await (user
      ? setPassword(db, user.id, password)
      : createUser(db, { username, password, role: 'teacher' }))
    console.log(user ? `${user.username} has a new password.` : `${username} is now a teacher.`)
  } catch (error) {
    throw error instanceof RefusedRequest
      ? new UsageError(`the ${describeFault(error.fault).replace(/\.$/, '')}`, { cause: error })
      : error
  }
}

export const addTeacherIn = (folder: string, name: string): Promise<void> =>
  withDatabase(locateDatabase(folder), (db) => addTeacher(db, name))
