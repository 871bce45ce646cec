import { describe, expect, inject, onTestFinished, test, vi } from 'vitest'
import { startSite } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { CHANNEL } from '#server/rooms/news.ts'
import { newFolder } from '../../cli/support.ts'
import { newPostgres } from '../support.ts'
import { ask, createMessage, joinMessage, openOutsider, openSite, startInstance } from './support.ts'

describe.skipIf(!inject('postgres'))('with PostgreSQL', () => {
  test('instances and a classroom that start at once all migrate, and keep their migrations apart', async () => {
    const location = await newPostgres()
    const [db, ...instances] = await Promise.all([
      openDatabase(location),
      ...[1, 2, 3, 4].map(() => startInstance(location)),
    ])
    await db.destroy()
    for (const { url } of instances) expect((await (await fetch(`${url}rooms`)).json()).hasRooms).toBe(true)
    const outsider = await openOutsider(location)
    expect(await outsider('select name from kysely_migration order by name')).toEqual([
      { name: '001-classroom' },
      { name: '002-sets' },
      { name: '003-classes' },
    ])
    expect(await outsider('select name from rooms_migration')).toEqual([{ name: '001-rooms' }])
  })

  test('a locked room holds up no other room, and no sweep', async () => {
    const clock = { now: 0 }
    const { a, location, table, seat } = await openSite(await newPostgres(), {
      limits: { lockMs: 3_600_000, queryMs: 3_600_000 },
      now: () => clock.now,
    })
    const other = await seat()
    const outsider = await openOutsider(location)
    await outsider(`begin; select from rooms where id = '${table.room.id}' for update`)
    const waiting = playOn(table)
    clock.now = a.service.limits.idleMs + 1
    for (let move = 0; move < 4; move++) await playOn(other)
    await a.service.sweep()
    expect([table.O.view.room.turn, other.room.turn]).toEqual([1, 5])
    await outsider('rollback')
    await waiting
    expect(table.room.turn).toBe(2)
  })

  test('an instance that starts later learns who is connected', async () => {
    const { location, table } = await openSite(await newPostgres(), { limits: { presenceMs: 3_600_000 } })
    const watcher = await (await startInstance(location)).connect()
    await ask(watcher, joinMessage(table.room))
    expect((await watcher.see(({ connected }) => connected.X && connected.O)).watchers).toBe(1)
  })

  test('after losing their connections, instances catch up on what they missed', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
    onTestFinished(() => log.mockRestore())
    const { location, table } = await openSite(await newPostgres())
    const outsider = await openOutsider(location)
    // This change sends no notification, just like one that is made while nobody listens.
    await outsider(
      `update rooms set body = replace(replace(body, 'Ben', 'Bea'), '"revision":2', '"revision":3')`,
    )
    await outsider(`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`)
    for (const player of [table.X, table.O])
      table.room = (await player.see(({ room }) => room.names.O === 'Bea')).room
    await playOn(table)
    expect(table.O.view.room.moves).toHaveLength(1)
  })

  test('a player on an instance that is killed is soon shown as away', async () => {
    const location = await newPostgres()
    const [survivor, victim] = await Promise.all([
      startInstance(location),
      startSite(newFolder(), location.url),
    ])
    onTestFinished(() => victim.stop())
    const table = await seatPlayers({ X: survivor.url, O: victim.url })
    await victim.stop('SIGKILL')
    survivor.service.hub.expirePresence(3_600_000)
    await ask(table.X, joinMessage(table.room, { token: table.tokens.X }))
    expect(table.X.view.connected.O).toBe(true)
    survivor.service.hub.expirePresence(0)
    expect((await table.X.see(({ connected }) => !connected.O)).connected.X).toBe(true)
  })

  test('a report of who is connected lapses by itself', async () => {
    const { location, a } = await openSite(await newPostgres(), { limits: { presenceMs: 200 } })
    const host = await a.connect()
    const { room } = await ask(host, createMessage())
    const news = { type: 'presence', from: 'gone', rooms: [[room.id, { X: 0, O: 0, watchers: 7 }]] }
    await (
      await openOutsider(location)
    )(`notify ${CHANNEL}, '${JSON.stringify(news)}'`)
    const counts = []
    while (counts.at(-1) !== 0) counts.push((await host.read()).watchers)
    expect(counts).toEqual([7, 0])
  })
})
