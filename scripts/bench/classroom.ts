import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDatabase } from '#server/classroom/database/open.ts'
import { addTeacher, enrol, logIn, startClassroom, TEACHER, type Client } from '../client.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { peakMegabytes } from './process.ts'
import { answerEachSecond, storeGames, timed } from './school.ts'

const PUPILS = 300
const AT_ONCE = 30
const SECONDS = 60
const STORED_GAMES = 100_000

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
    const times = (await answerEachSecond(pupils, (second) => second < SECONDS)).map(({ ms }) => ms)
    const memory = peakMegabytes(server.pid)
    const few = await scoresMs(teacher)
    const db = await openDatabase({ folder })
    await storeGames(db, Math.ceil(STORED_GAMES / PUPILS))
    await db.destroy()
    const many = await scoresMs(teacher)
    return [
      atMost(`${AT_ONCE} logins at once, slowest of ${logins.length}`, Math.max(...logins), 3000, ' ms'),
      atMost(
        `${PUPILS} pupils answering once a second for ${SECONDS} s, errors`,
        times.filter((ms) => ms === Infinity).length,
        0,
      ),
      plain('An answer, median', percentile(times, 50), ' ms'),
      atMost('An answer, 95th percentile', percentile(times, 95), 100, ' ms'),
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
