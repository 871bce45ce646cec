import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { LIMITS } from '#server/rooms/limits.ts'
import { startSite } from '../client.ts'
import { Disconnected, playOn, seatPlayers, type Table } from '../player.ts'
import type { RunningServer } from '../server.ts'

const KILLS = 20
const GAMES = 50

/** Plays as fast as the server allows, until it is gone. Returns how many commands both players saw. */
async function playUntilKilled(table: Table): Promise<number> {
  let count = 0
  try {
    for (; ; count++) await Promise.all([playOn(table), sleep(LIMITS.messages.everyMs * Math.random())])
  } catch (error) {
    if (error instanceof Disconnected) return count
    throw error
  }
}

/** Whether each player has the same seat as before, and all that they were shown before the kill. */
const isWhole = (before: Table, after: Table): boolean =>
  (['X', 'O'] as const).every((mark) => {
    const seen = before[mark].view?.room ?? before.room
    const isKept = after.room.revision > seen.revision || isDeepStrictEqual(after.room, seen)
    return isKept && after.room.code === seen.code && after[mark].view?.mark === mark
  })

/** Kills a server in the middle of live games. With PostgreSQL, O plays on a second instance that is killed too. */
export async function killRooms(name: string, databaseUrl?: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-kills-'))
  const start = (): Promise<RunningServer[]> =>
    Promise.all(Array.from({ length: databaseUrl ? 2 : 1 }, () => startSite(folder, databaseUrl)))
  let servers = await start()
  const seat = (earlier?: Table): Promise<Table> =>
    seatPlayers({ X: servers[0]?.url ?? '', O: servers.at(-1)?.url ?? '' }, { tokens: earlier?.tokens })
  try {
    let tables = await Promise.all(Array.from({ length: GAMES }, () => seat()))
    let [commands, lost] = [0, 0]
    for (let kill = 0; kill < KILLS; kill++) {
      const playing = Promise.all(tables.map(playUntilKilled))
      await sleep(400 + Math.random() * 600)
      await Promise.all(servers.map((server) => server.stop('SIGKILL')))
      for (const count of await playing) commands += count
      servers = await start()
      tables = await Promise.all(
        tables.map(async (before) => {
          const after = await seat(before)
          if (!isWhole(before, after)) lost++
          return after
        }),
      )
    }
    console.log(`${name}: ${KILLS} kills, ${commands} commands acknowledged, ${lost} games lost one`)
    if (lost > 0 || commands < KILLS * GAMES) process.exitCode = 1
  } finally {
    await Promise.all(servers.map((server) => server.stop()))
    rmSync(folder, { recursive: true })
  }
}
