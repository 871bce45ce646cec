import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Reply } from '#machines/choices/classroom.ts'
import { addTeacher, enrol, logIn, startClassroom, TEACHER, type Client } from '../client.ts'

const KILLS = 20
const PUPILS = 10

/** Answers until the server is gone, noting each game's latest acknowledged state. Returns how many were acknowledged. */
async function answerUntilKilled(pupil: Client, acknowledged: Map<string, Reply>): Promise<number> {
  let count = 0
  try {
    for (let game = await pupil<Reply | null>('GET', 'games/current'); ; count++) {
      if (!game || game.outcome) game = await pupil<Reply>('POST', 'games')
      game = await pupil<Reply>('POST', `games/${game.id}/answers`, { turn: game.turn, choice: count % 2 })
      acknowledged.set(game.id, game)
    }
  } catch (error) {
    if (error instanceof TypeError) return count
    throw error
  }
}

/** Kills the classroom server while pupils answer, and checks that no answer which it acknowledged is lost. */
export async function killClassroom(name: string, databaseUrl?: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-kills-'))
  addTeacher(folder, databaseUrl)
  let server = await startClassroom(folder, { databaseUrl })
  try {
    const url = (): string => server.url
    const cards = await enrol(await logIn(url, TEACHER), PUPILS)
    const pupils = await Promise.all(cards.map((card) => logIn(url, card)))
    let [answers, lost] = [0, 0]
    for (let kill = 0; kill < KILLS; kill++) {
      const games = pupils.map((pupil) => ({ pupil, acknowledged: new Map<string, Reply>() }))
      const answering = Promise.all(
        games.map(({ pupil, acknowledged }) => answerUntilKilled(pupil, acknowledged)),
      )
      await sleep(400 + Math.random() * 600)
      await server.stop('SIGKILL')
      for (const count of await answering) answers += count
      server = await startClassroom(folder, { databaseUrl })
      for (const { pupil, acknowledged } of games) {
        for (const [id, before] of acknowledged) {
          const now = await pupil<Reply>('GET', `games/${id}`)
          if (now.turn < before.turn || (now.turn === before.turn && now.reputation !== before.reputation))
            lost++
        }
      }
    }
    console.log(`${name}: ${KILLS} kills, ${answers} answers acknowledged, ${lost} games lost one`)
    if (lost > 0 || answers < KILLS * PUPILS) process.exitCode = 1
  } finally {
    await server.stop()
    rmSync(folder, { recursive: true })
  }
}
