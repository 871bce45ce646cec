import { sql } from 'kysely'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Reply } from '#machines/choices/classroom.ts'
import type { Database } from '#server/classroom/database/tables.ts'
import type { Client } from '../client.ts'

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export interface Answer {
  due: number
  /** From when it was due, so a server that falls behind cannot hide it. An answer that failed took for ever. */
  ms: number
}

/** Has every pupil answer once a second, for as long as `goesOn` says. */
export async function answerEachSecond(
  pupils: Client[],
  goesOn: (second: number) => boolean,
): Promise<Answer[]> {
  const answers: Answer[] = []
  const games = await Promise.all(pupils.map((pupil) => pupil<Reply>('POST', 'games')))
  const start = performance.now()
  async function play(pupil: Client, game: Reply): Promise<void> {
    const offset = Math.random() * 1000
    for (let second = 0; goesOn(second); second++) {
      const due = start + offset + 1000 * second
      await sleep(Math.max(0, due - performance.now()))
      try {
        game = await pupil('POST', `games/${game.id}/answers`, { turn: game.turn, choice: second % 2 })
        answers.push({ due, ms: performance.now() - due })
        if (game.outcome) game = await pupil('POST', 'games')
      } catch {
        answers.push({ due, ms: Infinity })
      }
    }
  }
  await Promise.all(pupils.map((pupil, index) => play(pupil, games[index] as Reply)))
  return answers
}

/** Copies a real game and its answers among all the pupils, six answers to a game. */
export async function storeGames(db: Database, gamesEach: number): Promise<void> {
  await sql`
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${sql.lit(gamesEach)})
    insert into games select 'copy-' || users.id || '-' || n, users.id, (select state from games limit 1), null, n
    from copies, users where role = 'student'`.execute(db)
  await sql`
    with sample as materialized (select * from answers limit 6), turns as (select row_number() over () - 1 as n, * from sample)
    insert into answers select games.id, n, games.user_id, turns.version, correct, feedback, at
    from games, turns where games.id like 'copy-%'`.execute(db)
}
