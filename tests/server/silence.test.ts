import { sql } from 'kysely'
import { beforeEach, describe, expect, inject, onTestFinished, test, vi } from 'vitest'
import { addTeacher, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { connect } from '#server/database/open.ts'
import { newFolder } from '../cli/support.ts'
import { startRelay } from './relay.ts'
import { ask, openSite, refusal, startInstance } from './rooms/support.ts'
import { newPostgres } from './support.ts'

// These tests wait for real timeouts, so they are among the long ones. None of them asserts how long anything took.

const PATIENTLY = { timeout: 100_000, interval: 200 }
const UNREACHABLE = { code: 'UNREACHABLE' }
const MOVE = { type: 'move', number: 1, square: 4 }

async function askHealth({ url }) {
  const response = await fetch(`${url}rooms`)
  return [response.status, (await response.json()).hasRooms]
}

beforeEach(() => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  return () => log.mockRestore()
})

describe.skipIf(!inject('postgres'))('when PostgreSQL goes silent', () => {
  async function openPool() {
    const relay = await startRelay(await newPostgres())
    const db = await connect(relay.location, { queryTimeoutMs: 2000 })
    onTestFinished(() => db.destroy())
    return { relay, db, query: (on = db) => sql`select 1`.execute(on) }
  }

  test('one transaction is refused, and the pool’s other old connections are not tried', async () => {
    const { relay, db, query } = await openPool()
    await Promise.all([query(), query(), query()])
    const cutShort = db.transaction().execute((transaction) => {
      relay.failOver()
      return query(transaction)
    })
    await expect(cutShort).rejects.toMatchObject(UNREACHABLE)
    await Promise.all([query(), query(), query()])
    expect(relay.countConnections()).toBe(6)
  })

  test('work that has queued is refused together, and the pool closes without a goodbye', async () => {
    const { relay, db, query } = await openPool()
    await query()
    relay.goAway()
    const failures = []
    for (let count = 0; count < 5; count++) failures.push(await query().catch(({ code }) => code))
    expect([new Set(failures), relay.countConnections()]).toEqual([new Set(['UNREACHABLE']), 2])
    relay.comeBack()
    await vi.waitFor(query, PATIENTLY)
    relay.goAway()
    await db.destroy()
  })

  test('an instance whose listening connection is lost says so, and catches up', async () => {
    const location = await newPostgres()
    const relay = await startRelay(location)
    const [near, far] = await Promise.all([startInstance(location), startInstance(relay.location)])
    const table = await seatPlayers({ X: near.url, O: far.url })
    relay.failOver(({ isListener }) => isListener)
    const [health] = await Promise.all([askHealth(far), playOn(table)])
    expect([health, table.O.view.room.turn]).toEqual([[503, true], 2])
    await expect.poll(() => askHealth(far), PATIENTLY).toEqual([200, true])
  })

  test('the player who waits is told too, although the move is held up on another instance', async () => {
    const relay = await startRelay(await newPostgres())
    const { table } = await openSite(relay.location, { limits: { delayMs: 100 } })
    relay.goAway()
    table.X.send(MOVE)
    table.O.send({ type: 'ping' })
    expect(await table.O.read(({ type }) => type === 'delayed')).toEqual({ type: 'delayed' })
  })

  test('the command refuses everything, says that it is unhealthy, recovers, and stops when told to', async () => {
    const [location, folder] = [await newPostgres(), newFolder()]
    addTeacher(folder, location.url)
    const relay = await startRelay(location)
    const server = await startClassroom(folder, { databaseUrl: relay.location.url })
    onTestFinished(() => server.stop('SIGKILL'))
    const teacher = await logIn(() => server.url, TEACHER)
    const table = await seatPlayers({ X: server.url, O: server.url })
    const refused = /503 .*databaseUnreachable/

    // Only the job thread has connected since this count, so only its connection goes silent.
    const others = new Set()
    relay.failOver((link) => void others.add(link))
    await teacher('GET', 'report')
    relay.failOver((link) => !others.has(link))
    await expect(teacher('GET', 'report')).rejects.toThrow(refused)
    await teacher('GET', 'report')

    relay.goAway()
    const logInAgain = () => logIn(() => server.url, TEACHER)
    await Promise.all([
      ...[teacher('GET', 'scores'), teacher('GET', 'report'), logInAgain(), logInAgain(), logInAgain()].map(
        (request) => expect(request).rejects.toThrow(refused),
      ),
      expect(refusal(table.X, MOVE)).resolves.toBe('unavailable'),
      expect(askHealth(server)).resolves.toEqual([503, true]),
    ])

    relay.comeBack()
    await expect.poll(() => askHealth(server), PATIENTLY).toEqual([200, true])
    await vi.waitFor(() => teacher('GET', 'report'), PATIENTLY)
    await playOn(table)

    relay.goAway()
    table.X.send({ type: 'resign', game: 1 })
    await ask(table.X, { type: 'ping' })
    expect(await server.stop()).toEqual([0, null])
  })
})
