import { sql } from 'kysely'
import { randomUUID } from 'node:crypto'
import pg from 'pg'
import { describe, expect, inject, onTestFinished, vi } from 'vitest'
import { createApp } from '#server/app.ts'
import { createUser } from '#server/classroom/accounts.ts'
import { addClassroom } from '#server/classroom/api.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { JOBS } from '#server/classroom/jobs/jobs.ts'
import { newFolder } from '../cli/support.ts'

// These tests hash hundreds of passwords, so they use the cheapest Argon2. The command's tests check the real cost.
vi.mock('@node-rs/argon2', async (importOriginal) => {
  const { hash, verify } = await importOriginal()
  return { verify, hash: (password) => hash(password, { memoryCost: 8, timeCost: 1 }) }
})

export const PASSWORD = 'a long Passphrase '

export async function newPostgres() {
  const url = new URL(inject('postgres'))
  const client = new pg.Client(url.href)
  url.pathname = `/test_${randomUUID().replaceAll('-', '')}`
  await client.connect()
  await client.query(`create database ${url.pathname.slice(1)}`)
  await client.end()
  return { url: url.href }
}

/** One browser: it keeps its cookie, and resolves to `{status, body, headers}`. */
function visitor(app, jar = {}) {
  async function call(method, path, payload, headers) {
    const response = await app.inject({ method, url: `/api/${path}`, payload, headers, cookies: jar })
    for (const { name, value } of response.cookies) jar[name] = value
    const isJson = response.headers['content-type']?.includes('json')
    return {
      status: response.statusCode,
      body: isJson ? response.json() : response.body,
      headers: response.headers,
    }
  }
  async function ok(...request) {
    const { status, body } = await call(...request)
    expect(status, JSON.stringify(body)).toBe(200)
    return body
  }
  return { call, ok, jar, via: (other) => visitor(other, { ...jar }) }
}

async function openSchool(location, options) {
  const clock = { now: 1_800_000_000_000 }
  async function instance() {
    const db = await openDatabase(location, options)
    const app = createApp('dist')
    await addClassroom(app, { db, runJob: (name, input) => JOBS[name](db, input), now: () => clock.now++ })
    onTestFinished(async () => {
      await app.close()
      await db.destroy()
    })
    return { db, app }
  }
  const { db, app } = await instance()
  async function join(username, role = 'student', className) {
    const user = await createUser(db, { username, role, className, password: PASSWORD })
    const client = visitor(app)
    await client.ok('POST', 'session', { username, password: PASSWORD })
    return { ...client, ...user }
  }
  const teacher = await join('Teacher', 'teacher')

  /** Answers the game's question rightly or wrongly, by looking it up as the teacher. */
  async function answer(player, game, isRight = true) {
    const { choices } = (await teacher.ok('GET', 'questions')).find(({ text }) => text === game.question.text)
    const { text } = choices.find(({ correct }) => correct === isRight)
    const choice = game.question.choices.findIndex((each) => each.text === text)
    return player.ok('POST', `games/${game.id}/answers`, { turn: game.turn, choice })
  }

  return {
    location,
    app,
    db,
    clock,
    teacher,
    join,
    answer,
    instance,
    /** Leaves these as the only questions, in a school that had only the built-in ones. */
    async useOnly(...questions) {
      await teacher.ok('DELETE', 'sets/built-in')
      await teacher.ok('POST', 'imports', { set: 'own', questions })
    },
    stranger: () => visitor(app),
    count: async (table) => (await sql`select count(*) as n from ${sql.table(table)}`.execute(db)).rows[0].n,
    async win(player, { wrong = 0, advice = 0 } = {}) {
      let game = await player.ok('POST', 'games')
      while (!game.outcome) {
        if (game.turn < advice) await player.ok('POST', `games/${game.id}/advice`)
        game = await answer(player, game, game.turn >= wrong)
      }
      return game
    },
  }
}

/** Defines the same tests for each database. They are given ways to open a new school, and to make an empty location. */
export function onEachDatabase(define) {
  const places = { SQLite: async () => ({ folder: newFolder() }), PostgreSQL: newPostgres }
  for (const [name, newLocation] of Object.entries(places)) {
    describe.skipIf(name === 'PostgreSQL' && !inject('postgres'))(name, () =>
      define(async (options) => openSchool(await newLocation(), options), newLocation),
    )
  }
}

export const makeQuestion = (text, more) => ({
  text,
  choices: [
    { text: 'Yes', correct: true },
    { text: 'No', correct: false },
  ],
  difficulty: 1,
  ...more,
})
