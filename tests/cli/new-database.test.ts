import { spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, inject, onTestFinished, test } from 'vitest'
import { TEACHER } from '#scripts/client.ts'
import { seatPlayers } from '#scripts/player.ts'
import { startServer } from '#scripts/server.ts'
import { newPostgres } from '../server/support.ts'
import { COMMAND, newFolder } from './support.ts'

describe.for(['SQLite', 'PostgreSQL'])('%s', (kind) => {
  /** Where to run a command that has no `--data`, and the place that it should name for a file. */
  async function newPlace() {
    const cwd = realpathSync(newFolder())
    const { url } = kind === 'SQLite' ? { url: '' } : await newPostgres()
    const name = (file) =>
      url ? `the PostgreSQL database "${new URL(url).pathname.slice(1)}"` : join(cwd, 'crosshatch-data', file)
    return { options: { cwd, env: { ...process.env, DATABASE_URL: url } }, name }
  }
  const testHere = test.skipIf(kind === 'PostgreSQL' && !inject('postgres'))

  testHere('add-teacher names a new database, and only a new one', async () => {
    const { options, name } = await newPlace()
    const args = [resolve(COMMAND), 'classroom', 'add-teacher', TEACHER.username]
    const run = () =>
      spawnSync(process.execPath, args, { ...options, input: TEACHER.password, encoding: 'utf8' }).stdout
    expect(run()).toContain(`Created a new classroom database in ${name('classroom.db')}\n`)
    expect(run()).toBe('Teacher has a new password.\n')
  })

  testHere.for(['serve', 'classroom'])('%s names each database that it creates', async (command) => {
    const { options, name } = await newPlace()
    const server = await startServer(process.execPath, [resolve(COMMAND), command], options)
    onTestFinished(() => server.stop())
    expect(server.output().includes(`new classroom database in ${name('classroom.db')}\n`)).toBe(
      command === 'classroom',
    )
    await seatPlayers({ X: server.url, O: server.url })
    await expect
      .poll(server.output)
      .toContain(`Created a new database for live games in ${name('rooms.db')}\n`)
  })
})
