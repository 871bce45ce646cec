import { once } from 'node:events'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Allowance } from '#server/rooms/allowance.ts'
import { LIMITS } from '#server/rooms/limits.ts'
import { findAddress } from '#server/rooms/request.ts'
import { Visitor } from '#server/rooms/visitor.ts'
import { newFolder } from '../../cli/support.ts'
import { ask, createMessage, joinMessage, openSite, refusal, startInstance } from './support.ts'

const open = (limits) => openSite({ folder: newFolder() }, { limits })
const start = (limits) => startInstance({ folder: newFolder() }, { limits })
const only = (burst) => ({ burst, everyMs: 3_600_000 })
const from = (address) => ({ headers: { 'X-Forwarded-For': address } })

async function closing({ socket }) {
  const [status, reason] = await once(socket, 'close')
  return `${status} ${reason}`.trim()
}

test.each([
  [undefined, {}, true],
  ['http://play.example:8080', { Host: 'play.example:8080' }, true],
  ['https://play.example', { Host: 'PLAY.example:443' }, true],
  ['https://play.example', { 'X-Forwarded-Host': 'play.example' }, true],
  ['https://other.example', { Host: 'play.example' }, false],
  ['http://play.example:81', { Host: 'play.example' }, false],
  ['null', {}, false],
  ['file://', {}, false],
])('the origin %s with %j is let in: %s', async (origin, headers, isLetIn) => {
  const connecting = (await start()).connect({ origin, headers })
  if (isLetIn) expect(await ask(await connecting, { type: 'ping' })).toEqual({ type: 'pong' })
  else await expect(connecting).rejects.toThrow('403')
})

test('a bad message is refused, and the socket stays usable until one is too large', async () => {
  const player = await (await start()).connect()
  const bad = ['', '{', 'null', '[]', '{"type":"dance"}', '{"type":"move","number":1,"square":-1}']
  const invalid = [{ name: 'n'.repeat(61) }, { token: 'short' }].map((more) =>
    JSON.stringify(createMessage(more)),
  )
  for (const frame of [...bad, ...invalid, Buffer.from('{"type":"ping"}')]) {
    player.socket.send(frame)
    expect(await player.read()).toEqual({ type: 'refused', code: 'badMessage' })
  }
  expect(await refusal(player, createMessage({ board: '99x99x3' }))).toBe('unknownBoard')
  expect(await refusal(player, { type: 'resign', game: 1 })).toBe('notSeated')
  player.socket.send('x'.repeat(LIMITS.messageBytes + 1))
  expect(await closing(player)).toBe('1009')
})

test('a flood is refused, and then cut off', async () => {
  const player = await (await start({ messages: only(2), excessMessages: only(2) })).connect()
  const answers = []
  for (let count = 0; count < 4; count++) answers.push((await ask(player, { type: 'ping' })).code)
  expect(answers).toEqual([undefined, undefined, 'tooFast', 'tooFast'])
  player.send({ type: 'ping' })
  expect(await closing(player)).toBe('1008 tooFast')
})

test('reactions and tabs have limits of their own', async () => {
  const { a, table } = await open({ reactions: only(1), socketsBySeat: 1 })
  table.X.send({ type: 'react', reaction: 'wow' })
  expect(await refusal(table.X, { type: 'react', reaction: 'wow' })).toBe('tooFast')
  expect(await refusal(await a.connect(), joinMessage(table.room, { token: table.tokens.X }))).toBe(
    'tooManyWatchers',
  )
})

test('only wrong codes count, for the socket and for the address', async () => {
  const a = await start({ wrongCodes: only(2), wrongCodesByAddress: only(3) })
  const { room } = await ask(await a.connect(), createMessage())
  const [right, wrong] = [room.code, 'A'].map((code) => ({ type: 'find', code }))
  async function guess(address, ...messages) {
    const player = await a.connect(from(address))
    const answers = []
    for (const message of messages) answers.push((await ask(player, message)).code ?? 'found')
    return answers.join(' ')
  }
  expect(await guess('192.0.2.1', right, right, wrong, right, wrong, right)).toBe(
    'found found noSuchCode found noSuchCode tooManyGuesses',
  )
  expect(await guess('192.0.2.1', wrong, right)).toBe('noSuchCode tooManyGuesses')
  expect(await guess('192.0.2.2', right)).toBe('found')
})

test('one address cannot use up the rooms or the sockets', async () => {
  const { connect } = await start({ newRoomsByAddress: only(1), socketsByAddress: 1, sockets: 2 })
  const [first, message] = [await connect(from('192.0.2.1')), createMessage()]
  for (let count = 0; count < 2; count++) expect((await ask(first, message)).mark).toBe('X')
  expect(await refusal(first, createMessage())).toBe('tooManyRooms')
  const isRefused = async (address) => {
    const player = await connect(from(address))
    return ask(player, createMessage()).then(
      ({ type }) => type !== 'room',
      () => true,
    )
  }
  expect(await isRefused('192.0.2.1')).toBe(true)
  expect(await isRefused('192.0.2.2')).toBe(false)
  expect(await isRefused('192.0.2.3')).toBe(true)
})

// The benchmark opens a school's sockets. This leaves them out, which makes it much quicker.
test('1,000 pupils behind one address can each make a room, mistype a code twice and join a friend', async () => {
  const { service } = await start()
  const usage = service.addresses.usage('192.0.2.1')
  async function pupil() {
    let latest
    const [host, friend] = [0, 1].map(() => new Visitor(service, usage, (message) => (latest = message)))
    const refusals = [await host.handle(createMessage())]
    for (const code of ['A', 'B', latest.room.code])
      refusals.push(await friend.handle({ type: 'find', code }))
    refusals.push(await friend.handle(joinMessage({ id: latest.room })))
    return refusals.map((code) => code ?? 'ok').join(' ')
  }
  const outcomes = await Promise.all(Array.from({ length: 1000 }, pupil))
  expect(new Set(outcomes)).toEqual(new Set(['ok noSuchCode noSuchCode ok ok']))
})

describe('as time passes', () => {
  function stopClock(...toFake) {
    vi.useFakeTimers({ toFake })
    onTestFinished(() => vi.useRealTimers())
  }

  test('a socket that answers no ping is shown as away after ten seconds of silence', async () => {
    const { connect } = await start()
    stopClock('setTimeout', 'clearTimeout')
    const [host, sleeper] = [await connect(), await connect({ autoPong: false })]
    await ask(sleeper, joinMessage((await ask(host, createMessage())).room))
    await host.see(({ connected }) => connected.O)
    vi.advanceTimersByTime(LIMITS.pingMs)
    await once(host.socket, 'ping')
    await ask(host, { type: 'ping' })
    vi.advanceTimersByTime(10_000 - LIMITS.pingMs)
    expect((await host.see(({ connected }) => !connected.O)).connected.X).toBe(true)
    vi.useRealTimers()
  })

  test('a socket that keeps speaking is neither pinged nor dropped', async () => {
    const { connect } = await start()
    stopClock('setTimeout', 'clearTimeout')
    const [host, onPing] = [await connect(), vi.fn()]
    host.socket.on('ping', onPing)
    await ask(host, createMessage())
    for (let turn = 0; turn < 4; turn++) {
      vi.advanceTimersByTime(6000)
      host.send({ type: 'ping' })
      await host.read(({ type }) => type === 'pong')
    }
    expect(onPing).not.toHaveBeenCalled()
    vi.useRealTimers()
  })

  test('a socket that enters no room is closed', async () => {
    stopClock('setInterval', 'clearInterval')
    const { a, table } = await open({ pingMs: 3_600_000 })
    const loiterer = await a.connect()
    vi.advanceTimersByTime(LIMITS.joinMs)
    expect(await closing(loiterer)).toBe('1008 notInRoom')
    expect((await ask(table.X, { type: 'ping' })).type).toBe('pong')
  })

  test('an allowance comes back, up to its burst', () => {
    stopClock('performance')
    const allowance = new Allowance({ burst: 2, everyMs: 100 })
    const takeAfter = (ms) => (vi.advanceTimersByTime(ms), allowance.take())
    expect([0, 0, 50, 50, 0, 9000, 0, 0].map(takeAfter)).toEqual([
      true,
      true,
      false,
      true,
      false,
      true,
      true,
      false,
    ])
  })
})

test.each([
  ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
  ['::ffff:127.0.0.1', '198.51.100.1, 192.0.2.1', '192.0.2.1'],
  ['::ffff:10.0.0.9', '192.0.2.1', '192.0.2.1'],
  ['::1', undefined, 'local'],
  ['2001:db8::7:1', undefined, '2001:db8:0:0'],
  ['2001:db8:1:2:3:4:5:6', undefined, '2001:db8:1:2'],
])('a socket from %s, forwarded for %s, counts as %s', (remoteAddress, forwarded, address) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }
  expect(findAddress(request, ['10.0.0.9'])).toBe(address)
})
