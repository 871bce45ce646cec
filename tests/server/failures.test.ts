import { sql } from 'kysely'
import Connection from 'libsql'
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import pg from 'pg'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sqliteFile } from '#server/classroom/database/location.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { createSessions } from '#server/classroom/sessions.ts'
import { findStorageFailure } from '#server/database/failures.ts'
import { onEachDatabase, PASSWORD, makeQuestion } from './support.ts'

const HOUR = 3_600_000
const TABLES = ['users', 'sessions', 'failures', 'questions', 'bank', 'games', 'answers']

function watchLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  return log
}

/** A second connection, as another program would have. It sees only what has been committed. */
async function connectAsAnotherProgram({ url, folder }) {
  if (url) {
    const client = new pg.Client(url)
    await client.connect()
    onTestFinished(() => client.end())
    return {
      lock: () => client.query(`begin; lock table ${TABLES} in exclusive mode`),
      unlock: () => client.query('commit'),
      read: async (table) => (await client.query(`select * from ${table} order by 1`)).rows,
    }
  }
  const connection = new Connection(sqliteFile(folder))
  onTestFinished(() => void connection.close())
  return {
    lock: () => connection.exec('begin immediate'),
    unlock: () => connection.exec('commit'),
    read: (table) => connection.prepare(`select * from ${table} order by 1`).all(),
  }
}

/** Makes the database refuse new questions as it does on a full disk. Returns a function that frees the space. */
async function fillDisk({ db, location }) {
  const run = (text) => sql.raw(text).execute(db)
  if (location.folder) {
    await run('pragma max_page_count = 1')
    return () => run('pragma max_page_count = 1000000')
  }
  await run(`create function fail() returns trigger language plpgsql as 'begin raise disk_full; end'`)
  await run('create trigger full_disk before insert on questions execute function fail()')
  return () => run('drop trigger full_disk on questions')
}

/** File permissions do not bind root, so SQLite's file is marked read-only in its header. */
function makeReadOnly({ url, folder }) {
  if (url) {
    const address = new URL(url)
    address.searchParams.set('options', `-c default_transaction_read_only=on`)
    return { url: address.href }
  }
  const WRITE_VERSION_OFFSET = 18
  const bytes = readFileSync(sqliteFile(folder))
  bytes[WRITE_VERSION_OFFSET] = 3
  writeFileSync(sqliteFile(folder), bytes)
  return { folder }
}

test.for([
  ['53300', 'sorry, too many clients already', 'databaseUnreachable'],
  ['08006', 'connection failure', 'databaseUnreachable'],
  ['08P01', 'no more connections allowed (max_client_conn)', 'databaseUnreachable'],
  ['08P01', 'server conn crashed?', 'databaseUnreachable'],
  ['08P01', 'SASL authentication failed', undefined],
  ['08P01', 'password authentication failed', undefined],
  ['08P01', 'no such database: school', undefined],
  ['28P01', 'password authentication failed for user "ann"', undefined],
])('the error %s, “%s”, counts as %s', ([code, message, failure]) => {
  expect(findStorageFailure(Object.assign(new Error(message), { code }))).toBe(failure)
})

onEachDatabase((open, newLocation) => {
  test('logins that queued behind a lock are refused with the first, and a later one is tried', async () => {
    const { location, db, clock } = await open({ lockTimeoutMs: 1 })
    const sessions = createSessions(db, () => clock.now)
    const logIn = () =>
      sessions.logIn({ username: 'Teacher', password: PASSWORD }, { isHttps: false, isPrivate: true })
    const other = await connectAsAnotherProgram(location)
    await other.lock()
    const errors = await Promise.all([1, 2, 3, 4].map(() => logIn().catch((error) => error)))
    expect([...new Set(errors)].map(findStorageFailure)).toEqual(['databaseBusy'])
    await other.unlock()
    await expect(logIn()).resolves.toBeTypeOf('string')
  })

  test('every write that meets a lock is refused whole, and is committed when it is sent again', async () => {
    const log = watchLog()
    const { location, teacher, join, win, stranger } = await open({ lockTimeoutMs: 1 })
    const pupil = await join('Ann')
    await win(pupil)
    const game = await pupil.ok('POST', 'games')
    const other = await connectAsAnotherProgram(location)
    async function readEverything() {
      const rows = []
      for (const table of TABLES) rows.push(await other.read(table))
      return rows
    }

    for (const [client, ...request] of [
      [teacher, 'DELETE', 'scores'],
      [teacher, 'POST', 'users', { username: 'Bo', password: PASSWORD, role: 'student' }],
      [stranger(), 'POST', 'session', { username: 'Bo', password: PASSWORD }],
      [pupil, 'POST', `games/${game.id}/advice`],
      [pupil, 'POST', `games/${game.id}/answers`, { turn: 0, choice: 0 }],
      [pupil, 'POST', 'games'],
      [pupil, 'DELETE', 'session'],
      [teacher, 'POST', 'questions', makeQuestion('New')],
      [teacher, 'PUT', 'questions/scams-1', makeQuestion('Edited')],
      [teacher, 'DELETE', 'questions/scams-1'],
      [teacher, 'POST', 'imports', { set: 'own', questions: [makeQuestion('Imported')] }],
      [teacher, 'POST', 'imports/built-in'],
      [teacher, 'POST', 'classes', { name: '7A', pupils: ['Cy'] }],
      [teacher, 'POST', `users/${pupil.id}/password`],
      [teacher, 'DELETE', `users/${pupil.id}`],
    ]) {
      const route = request.slice(0, 2).join(' ')
      const before = await readEverything()
      await other.lock()
      expect(await client.call(...request), route).toMatchObject({
        status: 503,
        body: { error: expect.stringContaining('locked') },
      })
      await teacher.ok('GET', 'scores')
      await other.unlock()
      expect(await readEverything(), route).toEqual(before)

      // A different write comes first, because repeating a statement that is stuck would reset it.
      await teacher.ok('POST', 'users', { username: randomUUID(), password: PASSWORD, role: 'student' })
      const between = await readEverything()
      expect(between[0], route).toHaveLength(before[0].length + 1)
      await client.ok(...request)
      expect(await readEverything(), route).not.toEqual(between)
    }
    expect(log).toHaveBeenCalledOnce()
  })

  test('a write that waits for a lock holds up no read, and goes through when the lock is freed', async () => {
    const { location, db, teacher, count } = await open({ lockTimeoutMs: HOUR, queryTimeoutMs: HOUR })
    const other = await connectAsAnotherProgram(location)
    await other.lock()
    const writes = [
      db.deleteFrom('games').execute(),
      db.transaction().execute((transaction) => transaction.deleteFrom('answers').execute()),
      teacher.ok('POST', 'users', { username: 'Bo', password: PASSWORD, role: 'student' }),
    ]
    for (let read = 0; read < 10; read++) await teacher.ok('GET', 'scores')
    expect(await count('users')).toBe(1)
    await other.unlock()
    await Promise.all(writes)
    expect(await other.read('users')).toHaveLength(2)
  })

  test('a full disk is named in every reply and once in the log, and saving resumes when there is room', async () => {
    const log = watchLog()
    const school = await open()
    const { teacher, clock, count } = school
    const stored = await count('questions')
    const questions = Array.from({ length: 20 }, (_, index) =>
      makeQuestion(`${index} ${'long '.repeat(300)}`),
    )
    const send = () => teacher.call('POST', 'imports', { set: 'own', questions })

    const freeSpace = await fillDisk(school)
    for (const reply of [await send(), await send(), await send()])
      expect(reply).toMatchObject({ status: 507, body: { error: expect.stringContaining('disk is full') } })
    expect(log.mock.calls).toEqual([['crosshatch: cannot save to the database: the disk is full']])
    clock.now += HOUR
    await send()
    expect(log).toHaveBeenCalledTimes(2)
    expect(await count('questions')).toBe(stored)

    await freeSpace()
    expect((await send()).status).toBe(200)
    expect(await count('questions')).toBe(stored + questions.length)
  })

  test('a read-only database is refused when it is opened', async () => {
    const location = await newLocation()
    await (await openDatabase(location)).destroy()
    await expect(openDatabase(makeReadOnly(location))).rejects.toThrow(/^cannot open .*: it is read-only$/)
  })

  test('expired sessions are deleted by anyone’s login, and by a start', async () => {
    const { join, clock, count, instance } = await open()
    clock.now += 5 * HOUR
    await join('Ann')
    clock.now += 5 * HOUR
    await join('Bo')
    expect(await count('sessions')).toBe(2)
    clock.now += 5 * HOUR
    await instance()
    expect(await count('sessions')).toBe(1)
  })
})
