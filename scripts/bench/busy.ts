import { sql } from 'kysely'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { QUESTION_LIMIT, type User } from '#machines/choices/classroom.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import { formatQuestionFile } from '#server/classroom/files/export.ts'
import { sha256 } from '#server/classroom/secrets.ts'
import { createClient, startClassroom, type Client } from '../client.ts'
import { startPostgres } from '../postgres.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { peakMegabytes } from './process.ts'
import { answerEachSecond, storeGames } from './school.ts'

const PUPILS = 300
const CROWD = 3000
const CROWD_MS = 5000
const STORED_GAMES = 100_000
/** Storing those games takes longer than the server lets one of its own queries take. */
const SET_UP_MS = 600_000
/** A chore is timed over at least this long, so that a short one still meets enough answers. */
const LEAST_WINDOW_MS = 1000

/** About 980 bytes as a row, so that 5,000 of them fill a file. */
const makeDraft = (label: string): Draft => ({
  text: `${label}: ${'What should you do when a café’s page asks for this? '.repeat(7)}`,
  choices: [1, 2, 3, 4].map((number) => ({
    text: `Choice ${number}, ${'which goes on '.repeat(6)}`,
    correct: number === 1,
  })),
  difficulty: 1,
  explanation: 'This is why that is so. '.repeat(7),
})

const makeDrafts = (label: string, length: number): Draft[] =>
  Array.from({ length }, (_, index) => makeDraft(`${label} ${index}`))

/** Stores users who are logged in already, as hashing thousands of passwords would take minutes. Returns their cookies. */
async function addUsers(db: Database, label: string, role: User['role'], count: number): Promise<string[]> {
  const ids = Array.from({ length: count }, (_, index) => `${label}-${index}`)
  await db.transaction().execute(async (tx) => {
    for (const id of ids) {
      const user = { id, username: id, name_key: id, class_name: label, password_hash: '', seen: '[]' }
      await tx
        .insertInto('users')
        .values({ ...user, role })
        .execute()
      await tx
        .insertInto('sessions')
        .values({ token_hash: sha256(id), user_id: id, expires_at: Date.now() + 3_600_000 })
        .execute()
    }
  })
  return ids.map((id) => `crosshatch_session=${id}`)
}

const asJson = (body: object): Blob => new Blob([JSON.stringify(body)], { type: 'application/json' })

/** Her replies are received but not parsed, which would hold up the pupils who share this process. */
async function addBusyTeacher(
  db: Database,
  url: string,
): Promise<(method: string, path: string, body?: Blob) => Promise<void>> {
  const [cookie = ''] = await addUsers(db, 'staff', 'teacher', 1)
  return async (method, path, body) => {
    const response = await fetch(new URL(`api/${path}`, url), { method, headers: { cookie }, body })
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`)
    await response.arrayBuffer()
  }
}

/** Times only the answers that were due while the teacher's chore ran. */
async function during(name: string, pupils: Client[], chore: () => Promise<unknown>): Promise<Figure[]> {
  let isDone = false
  const answering = answerEachSecond(pupils, () => !isDone)
  await sleep(4000)
  const start = performance.now()
  await chore()
  const ms = performance.now() - start
  await sleep(LEAST_WINDOW_MS)
  isDone = true
  const met = (await answering).filter(
    ({ due }) => due >= start && due <= start + Math.max(ms, LEAST_WINDOW_MS),
  )
  return [
    plain(name, ms, ' ms'),
    atMost(
      '  An answer meanwhile, 95th percentile',
      percentile(
        met.map((answer) => answer.ms),
        95,
      ),
      200,
      ' ms',
    ),
  ]
}

async function startTogether(crowd: Client[]): Promise<Figure> {
  const start = performance.now()
  const times = await Promise.all(
    crowd.map(async (pupil, index) => {
      const due = start + (CROWD_MS * index) / crowd.length
      await sleep(Math.max(0, due - performance.now()))
      await pupil('POST', 'games')
      return performance.now() - due
    }),
  )
  return atMost('3,000 pupils starting within 5 s, 95th percentile', percentile(times, 95), 2000, ' ms')
}

async function measure(database: string, databaseUrl?: string): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-bench-'))
  const server = await startClassroom(folder, { databaseUrl })
  const db = await openDatabase(databaseUrl ? { url: databaseUrl } : { folder }, {
    queryTimeoutMs: SET_UP_MS,
  })
  try {
    const url = (): string => server.url
    const teacher = await addBusyTeacher(db, server.url)
    const pupils = (await addUsers(db, 'class', 'student', PUPILS)).map((cookie) => createClient(url, cookie))
    await teacher('DELETE', 'sets/built-in')
    await teacher(
      'POST',
      'imports',
      asJson({ name: 'First', questions: makeDrafts('First', QUESTION_LIMIT) }),
    )
    const questions = makeDrafts('Second', QUESTION_LIMIT).map((draft, id) => ({ ...draft, id: `s${id}` }))
    const file = new Blob([formatQuestionFile(questions)], { type: 'text/csv' })
    const previewed = asJson({ name: 'Second', questions })

    const importing = await during(
      `Previewing and importing ${(file.size / 1e6).toFixed(1)} MB`,
      pupils,
      async () => {
        await teacher('POST', 'imports/preview', file)
        await teacher('POST', 'imports', previewed)
      },
    )
    const editing = await during('Editing one of 10,000 questions, and listing them', pupils, async () => {
      await teacher('PUT', 'questions/s1', asJson(makeDraft('Edited')))
      await teacher('GET', 'questions')
    })
    await storeGames(db, Math.ceil(STORED_GAMES / PUPILS))
    // A database that had grown over months would have been vacuumed by now.
    if (databaseUrl) await sql`vacuum analyze`.execute(db)
    const reporting = await during('A report on 100,000 games', pupils, () => teacher('GET', 'report'))
    const memory = atMost('The server’s peak resident memory', peakMegabytes(server.pid), 350, ' MB')
    const starting = await startTogether(
      (await addUsers(db, 'crowd', 'student', CROWD)).map((cookie) => createClient(url, cookie)),
    )
    return [...importing, ...editing, ...reporting, memory, starting].map((figure) => ({
      ...figure,
      name: `${database}: ${figure.name}`,
    }))
  } finally {
    await db.destroy()
    await server.stop()
    rmSync(folder, { recursive: true })
  }
}

export async function benchBusy(): Promise<Figure[]> {
  const onSqlite = await measure('SQLite')
  const postgres = await startPostgres({ fsync: true })
  if (!postgres) throw new Error('PostgreSQL could be neither found nor installed.')
  try {
    return [...onSqlite, ...(await measure('PostgreSQL', postgres.url))]
  } finally {
    await postgres.stop()
  }
}
