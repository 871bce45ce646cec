import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, inject, onTestFinished, test } from 'vitest'
import { addTeacher, enrol, logIn, TEACHER } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { newFolder } from '../cli/support.ts'
import { newPostgres } from '../server/support.ts'
import { adapt, quoteDocs, runClassroom, startProgram } from './support.ts'

const PGBOUNCER = inject('pgbouncer')

/** Starts PgBouncer as documented, but on a socket in a temporary folder. Resolves to its `DATABASE_URL`. */
async function startPgBouncer({ url }) {
  const { pathname, searchParams } = new URL(url)
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-pgbouncer-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [config, users] = [join(folder, 'pgbouncer.ini'), join(folder, 'users.txt')]
  writeFileSync(users, '"postgres" "secret"\n')
  writeFileSync(
    config,
    adapt(quoteDocs('classroom-server.md', /```ini\n(.*?)```/s), {
      'host=127.0.0.1': `host=${searchParams.get('host')} dbname=${pathname.slice(1)}`,
      'listen_addr = 127.0.0.1': `unix_socket_dir = ${folder}`,
      '/etc/pgbouncer/userlist.txt': users,
    }),
  )
  // PgBouncer refuses to run as root, and the user that it becomes must be able to make the socket.
  chmodSync(folder, 0o777)
  await startProgram(PGBOUNCER, [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), config], 'process up')
  return `postgres://postgres:secret@localhost:6432/crosshatch?host=${encodeURIComponent(folder)}`
}

test.skipIf(!PGBOUNCER || !inject('postgres'))(
  'two instances behind PgBouncer share a class and a live game',
  async () => {
    const databaseUrl = await startPgBouncer(await newPostgres())
    addTeacher(newFolder(), databaseUrl)
    const [a, b] = await Promise.all([runClassroom({ databaseUrl }), runClassroom({ databaseUrl })])

    const teacher = await logIn(() => a.url, TEACHER)
    const [card] = await enrol(teacher, 1)
    const pupil = await logIn(() => b.url, card)
    const { id, turn } = await pupil('POST', 'games')
    await pupil('POST', `games/${id}/answers`, { turn, choice: 0 })
    expect((await teacher('GET', 'report')).pupils).toMatchObject([{ name: card.username, answers: 1 }])

    const table = await seatPlayers({ X: a.url, O: b.url })
    await playOn(table)
    expect(table.O.view.room.moves).toHaveLength(1)
  },
)
