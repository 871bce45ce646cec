import { sql } from 'kysely'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Reply } from '#machines/choices/classroom.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { addTeacher, enrol, logIn, startClassroom, TEACHER, type Client } from '../client.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { peakMegabytes } from './process.ts'

const PUPILS = 300
const AT_ONCE = 30
const SECONDS = 60
const STORED_GAMES = 100_000

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** Each answer is timed from when it was due, so a server that falls behind cannot hide it. */
async function answerEachSecond(pupils: Client[]): Promise<Figure[]> {
  const times: number[] = []
  let errors = 0
  const games = await Promise.all(pupils.map((pupil) => pupil<Reply>('POST', 'games')))
  const start = performance.now()
  async function play(pupil: Client, game: Reply): Promise<void> {
    const offset = Math.random() * 1000
    for (let second = 0; second < SECONDS; second++) {
      const due = start + offset + 1000 * second
      await sleep(due - performance.now())
      try {
        game = await pupil('POST', `games/${game.id}/answers`, { turn: game.turn, choice: second % 2 })
        times.push(performance.now() - due)
        if (game.outcome) game = await pupil('POST', 'games')
      } catch {
        errors++
      }
    }
  }
  await Promise.all(pupils.map((pupil, index) => play(pupil, games[index] as Reply)))
  return [
    atMost(`${PUPILS} pupils answering once a second for ${SECONDS} s, errors`, errors, 0),
    plain('An answer, median', percentile(times, 50), ' ms'),
    atMost('An answer, 95th percentile', percentile(times, 95), 100, ' ms'),
  ]
}

/** Copies a real game and answer among all the pupils, six answers to a game. */
async function storeGames(folder: string): Promise<void> {
  const db = await openDatabase({ folder })
  await sql`
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${Math.ceil(STORED_GAMES / PUPILS)})
    insert into games select 'copy-' || users.id || n, users.id, (select state from games limit 1), null, n
    from copies, users where role = 'student'`.execute(db)
  await sql`
    with sample as materialized (select * from answers limit 6), turns as (select row_number() over () - 1 as n, * from sample)
    insert into answers select games.id, n, games.user_id, turns.version, correct, feedback, at
    from games, turns where games.id like 'copy-%'`.execute(db)
  await db.destroy()
}

async function scoresMs(client: Client): Promise<number> {
  const times = []
  for (let run = 0; run < 1000; run++) times.push(await timed(() => client('GET', 'scores')))
  return percentile(times.slice(500), 50)
}

export async function benchClassroom(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-bench-'))
  addTeacher(folder)
  const server = await startClassroom(folder)
  try {
    const url = (): string => server.url
    const teacher = await logIn(url, TEACHER)
    const cards = await enrol(teacher, PUPILS)
    const pupils: Client[] = []
    const logins = []
    for (let first = 0; first < PUPILS; first += AT_ONCE) {
      const group = cards.slice(first, first + AT_ONCE)
      logins.push(
        await timed(() => Promise.all(group.map(async (card) => pupils.push(await logIn(url, card))))),
      )
    }
    const answering = await answerEachSecond(pupils)
    const memory = peakMegabytes(server.pid)
    const few = await scoresMs(teacher)
    await storeGames(folder)
    const many = await scoresMs(teacher)
    return [
      atMost(`${AT_ONCE} logins at once, slowest of ${logins.length}`, Math.max(...logins), 3000, ' ms'),
      ...answering,
      atMost('The server’s peak resident memory', memory, 200, ' MB'),
      plain('Scores, median', few, ' ms'),
      atMost('Scores with 100,000 more games stored', many, 1.5 * few, ' ms'),
      plain('The report on them', await timed(() => teacher('GET', 'report')), ' ms'),
    ]
  } finally {
    await server.stop()
    rmSync(folder, { recursive: true })
  }
}
