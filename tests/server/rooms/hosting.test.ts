import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addTeacher, startClassroom, startSite, TEACHER } from '#scripts/client.ts'
import { hostSite } from '#scripts/host.ts'
import { Player, playOn, seatPlayers } from '#scripts/player.ts'
import { roomsFile } from '#server/rooms/storage.ts'
import { crosshatch, fileOf, newFolder } from '../../cli/support.ts'
import { createMessage, joinMessage, openSite, refusal, startInstance } from './support.ts'

const getInfo = async ({ url }) => (await fetch(`${url}rooms`)).json()
const seatAt = ({ url }, options) => seatPlayers({ X: url, O: url }, options)

async function running(starting) {
  const server = await starting
  onTestFinished(() => server.stop())
  return server
}

test('serve makes its file with the first room, and says goodbye when it stops', async () => {
  const parent = newFolder()
  const server = await running(startSite(join(parent, 'data')))
  expect(await getInfo(server)).toEqual({ hasRooms: true, isLoopbackOnly: true })
  const player = await Player.connect(server.url)
  expect(await refusal(player, { type: 'find', code: 'BCDFGH' })).toBe('noSuchCode')
  expect(await refusal(player, joinMessage({ id: 'a'.repeat(20) }))).toBe('noSuchRoom')
  expect(readdirSync(parent)).toEqual([])
  expect(server.output()).toContain('--host 0.0.0.0')

  const { X, O } = await seatAt(server)
  expect(readdirSync(join(parent, 'data'))).toContain('rooms.db')
  // A socket that never answers the goodbye must not keep the server running.
  O.socket.pause()
  const [[status], exit] = await Promise.all([once(X.socket, 'close'), server.stop()])
  expect([status, exit]).toEqual([1001, [0, null]])
  O.socket.terminate()
})

test('a second server on a data folder is refused, until the first has died', async () => {
  const folder = newFolder()
  const first = await running(startSite(folder))
  expect(crosshatch(['classroom', '--data', folder, '--port', '0'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`crosshatch: another Crosshatch server is using ${folder}; stop it`),
  })
  await first.stop('SIGKILL')
  await playOn(await seatAt(await running(startClassroom(folder))))
})

test('of two servers that started before their folder was made, only one has rooms', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  const location = { folder: join(newFolder(), 'data') }
  const [first, second] = [await startInstance(location), await startInstance(location)]
  const { room } = await seatAt(first)
  expect(await refusal(await second.connect(), joinMessage(room))).toBe('unavailable')
  expect((await getInfo(second)).hasRooms).toBe(false)
  expect(log.mock.calls).toEqual([[expect.stringContaining('another Crosshatch server is using')]])
  await first.app.close()
  expect((await getInfo(second)).hasRooms).toBe(true)
})

test('where nothing can be stored, serve still serves the site, and says so', async () => {
  const server = await running(startSite(join(fileOf(''), 'data')))
  expect((await fetch(server.url)).status).toBe(200)
  expect((await getInfo(server)).hasRooms).toBe(false)
  await expect.poll(server.output).toContain('friends can play only by link')
})

test('an unusable database is named in the log, refuses rooms, and is left alone', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  const folder = newFolder()
  writeFileSync(roomsFile(folder), 'This is not a database.')
  for (const location of [{ folder }, { url: 'not an address' }]) {
    const instance = await startInstance(location)
    expect((await getInfo(instance)).hasRooms).toBe(false)
    expect(await refusal(await instance.connect(), createMessage())).toBe('unavailable')
  }
  expect(readFileSync(roomsFile(folder), 'utf8')).toBe('This is not a database.')
  expect(log.mock.calls.flat()).toEqual([
    expect.stringContaining(`cannot open ${roomsFile(folder)}`),
    expect.stringContaining('DATABASE_URL must begin with postgres://'),
  ])
})

test('no file holds the names of a deleted room', async () => {
  const [folder, clock] = [newFolder(), { now: 0 }]
  const { a, table } = await openSite({ folder }, { now: () => clock.now })
  table.X.send({ type: 'rename', name: 'Zebedee' })
  await table.X.see(({ room }) => room.names.X === 'Zebedee')
  const holdsName = () =>
    readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes('Zebedee'))
  expect(holdsName()).toBe(true)
  clock.now = a.service.limits.idleMs + 1
  await a.service.sweep()
  expect(holdsName()).toBe(false)
})

test.each([
  [[], { host: 'localhost:4173' }, { isLoopbackOnly: true }],
  [[], { host: 'play.example' }, { isLoopbackOnly: false }],
  [[], { host: '127.0.0.1:4173', 'x-forwarded-host': 'play.example' }, { isLoopbackOnly: false }],
  [['http://192.0.2.1/'], { host: '[::1]:4173' }, { isLoopbackOnly: false, networkUrl: 'http://192.0.2.1/' }],
  [['http://192.0.2.1/'], { host: 'play.example' }, { isLoopbackOnly: false }],
])('with the network addresses %j, a page at %j is told %j', async (urls, headers, info) => {
  const { app } = await startInstance({ folder: newFolder() }, { networkUrls: () => urls })
  expect((await app.inject({ url: '/rooms', headers })).json()).toEqual({ hasRooms: true, ...info })
})

test('the classroom has rooms, and still reads a request that offers HTTP/2', async () => {
  const folder = newFolder()
  addTeacher(folder)
  const server = await running(startClassroom(folder))
  const table = await seatAt(server)
  await playOn(table)
  expect(table.room.moves).toHaveLength(1)

  const headers = { Connection: 'Upgrade', Upgrade: 'h2c', 'Content-Type': 'application/json' }
  const login = request(`${server.url}api/session`, { method: 'POST', headers }).end(JSON.stringify(TEACHER))
  const [response] = await once(login, 'response')
  expect(await json(response)).toMatchObject({ username: TEACHER.username })
})

test('rooms work under a sub-path, where a static host has none', async () => {
  const [host, plain] = await Promise.all([running(hostSite({ rooms: true })), running(hostSite())])
  expect((await fetch(`${plain.url}rooms`)).status).toBe(404)
  const table = await seatAt(host)
  await playOn(table)
  await Promise.all([once(table.X.socket, 'close'), host.restart()])
  expect((await seatAt(host, { tokens: table.tokens })).room).toEqual(table.room)
})
