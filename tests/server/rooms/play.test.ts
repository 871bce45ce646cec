import { expect, onTestFinished, test, vi } from 'vitest'
import { newToken, playOn } from '#scripts/player.ts'
import {
  ask,
  createMessage,
  joinMessage,
  onEachDatabase,
  openOutsider,
  openSite,
  refusal,
} from './support.ts'

function captureLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => log.mockRestore())
  return log
}

onEachDatabase((open) => {
  test('five games, with a restart in the middle, end with one score for both players', async () => {
    const site = await open()
    let { table } = site
    while (table.room.game < 3 || table.room.moves.length < 2) await playOn(table)
    const before = table.room
    await Promise.all([site.a.app.close(), site.b.app.close()])

    table = await (await openSite(site.location)).seat({ tokens: table.tokens })
    expect([table.X.view.mark, table.O.view.mark, table.room]).toEqual(['X', 'O', before])
    while (table.room.game < 6) await playOn(table)
    const { X, O, ties } = table.room.score
    expect(X + O + ties).toBe(5)
    expect(table.O.view.room).toEqual(table.X.view.room)
  })

  test('a repeated move counts once and is acknowledged, and a wrong one is refused', async () => {
    const { table } = await open()
    const { X, O } = table
    const move = { type: 'move', number: 1, square: 4 }
    expect(await refusal(O, move)).toBe('illegalMove')
    X.send(move)
    const { room } = await X.see((view) => view.room.turn === 2)
    expect(await ask(X, move)).toMatchObject({ type: 'room', room })
    expect(await refusal(O, { ...move, number: 2 })).toBe('illegalMove')
    expect((await O.see((view) => view.room.turn === 2)).room.moves).toEqual([4])
  })

  test('creating twice, even at the same moment, gives one room, and no token is stored or shown', async () => {
    const { a, b, location } = await open()
    const message = createMessage({ mark: 'O' })
    const tabs = await Promise.all([a, b, a, b].map((instance) => instance.connect()))
    const views = await Promise.all(tabs.map((tab) => ask(tab, message)))
    for (const view of views) expect(view).toMatchObject({ mark: 'O', room: views[0].room })
    const rows = await (await openOutsider(location))('select * from rooms')
    expect(rows).toHaveLength(2)
    expect(JSON.stringify([rows, views])).not.toContain(message.token)
  })

  test('of those who race for the free seat, one sits and the others watch', async () => {
    const { a, b } = await open()
    const host = await a.connect()
    const { room } = await ask(host, createMessage())
    const visitors = await Promise.all([a, b, a, b].map((instance) => instance.connect()))
    const views = await Promise.all(
      visitors.map((each, n) => ask(each, joinMessage(room, { name: `V${n}` }))),
    )
    const marks = views.map(({ mark }) => mark)
    expect(marks.toSorted()).toEqual(['O', null, null, null])
    const seen = await host.see(({ watchers, connected }) => watchers === 3 && connected.O)
    expect(seen.room.names.O).toBe(`V${marks.indexOf('O')}`)

    const watcher = visitors[marks.indexOf(null)]
    expect(await refusal(watcher, { type: 'move', number: 1, square: 0 })).toBe('notSeated')
    expect(await refusal(watcher, { type: 'react', reaction: 'wow' })).toBe('notSeated')
    host.send({ type: 'move', number: 1, square: 8 })
    expect((await watcher.see((view) => view.room.turn === 2)).room.moves).toEqual([8])
  })

  test('commands that arrive together lose no update', async () => {
    const { X, O, room } = (await open()).table
    for (let n = 1; n <= 20; n++) for (const player of [X, O]) player.send({ type: 'rename', name: `N${n}` })
    const { room: after } = await X.see(({ room: { names } }) => names.X === 'N20' && names.O === 'N20')
    expect(after.revision).toBe(room.revision + 40)
  })

  test('a seat is connected until its last tab closes, and every tab sees moves and reactions', async () => {
    const { a, table } = await open()
    const tab = await a.connect()
    expect((await ask(tab, joinMessage(table.room, { token: table.tokens.O }))).mark).toBe('O')
    table.X.send({ type: 'react', reaction: 'hello' })
    for (const player of [table.X, table.O, tab])
      expect(await player.read(({ type }) => type === 'reaction')).toMatchObject({
        by: 'X',
        reaction: 'hello',
      })

    table.O.socket.close()
    table.X.send({ type: 'move', number: 1, square: 0 })
    expect((await tab.see(({ room }) => room.turn === 2)).connected).toEqual({ X: true, O: true })
    tab.socket.terminate()
    expect((await table.X.see(({ connected }) => !connected.O)).connected.X).toBe(true)
  })

  test('once both seats are taken, the code tells nothing, and the link still lets someone watch', async () => {
    const { b, table } = await open()
    const stranger = await b.connect()
    expect(await ask(stranger, { type: 'find', code: table.room.code })).toEqual({
      type: 'refused',
      code: 'seatsTaken',
      of: 'find',
    })
    expect(await ask(stranger, joinMessage(table.room))).toMatchObject({ type: 'room', mark: null })
  })

  test('a code is found however it is typed', async () => {
    const { a, b } = await open()
    const { code, id } = (await ask(await a.connect(), createMessage())).room
    const player = await b.connect()
    for (const typed of [code, ` ${code.slice(0, 3)} - ${code.slice(3)}`.toLowerCase(), [...code].join('–')])
      expect(await ask(player, { type: 'find', code: typed })).toEqual({ type: 'found', room: id })
    for (const typed of ['', `${code}B`, '\0', "' or 1=1"])
      expect(await refusal(player, { type: 'find', code: typed })).toBe('noSuchCode')
  })

  test('names stay as they were typed, whatever they hold', async () => {
    const { b, table } = await open()
    for (const name of ['\0\ud800<img src=x>\'"; --\\u0000', '\0'.repeat(60)]) {
      table.X.send({ type: 'rename', name })
      await table.O.see(({ room }) => room.names.X === name)
      expect((await ask(await b.connect(), joinMessage(table.room))).room.names.X).toBe(name)
    }
  })

  test('watchers are limited, even when they come at once, and a player can still return', async () => {
    const { a, b, table } = await open({ limits: { watchers: 3 } })
    const visitors = await Promise.all([a, b, a, b, a, b, a, b].map((instance) => instance.connect()))
    const answers = await Promise.all(visitors.map((each) => ask(each, joinMessage(table.room))))
    const refused = answers.filter(({ code }) => code === 'tooManyWatchers')
    expect(refused.length).toBeGreaterThanOrEqual(5)
    expect(refused.length).toBeLessThan(8)
    await table.O.see(({ watchers }) => watchers === 8 - refused.length)
    const back = await ask(await b.connect(), joinMessage(table.room, { token: table.tokens.X }))
    expect(back.mark).toBe('X')
  })

  test('a full server refuses a new room, but not an old one', async () => {
    const { b, table } = await open({ limits: { rooms: 2 } })
    const players = await Promise.all([b.connect(), b.connect(), b.connect()])
    const answers = await Promise.all(players.map((player) => ask(player, createMessage())))
    expect(answers.map(({ code }) => code).toSorted()).toEqual(['tooManyRooms', 'tooManyRooms', undefined])
    expect((await ask(await b.connect(), createMessage({ token: table.tokens.X }))).room).toEqual(table.room)
  })

  test('an idle room is deleted, and those still in it are told', async () => {
    const clock = { now: 1_800_000_000_000 }
    const { a, b, table: idle, seat, location } = await open({ now: () => clock.now })
    const busy = await seat()
    clock.now += a.service.limits.idleMs
    await playOn(busy)
    clock.now += 1
    await a.service.sweep()
    for (const player of [idle.X, idle.O])
      expect((await player.read(({ type }) => type === 'refused')).code).toBe('noSuchRoom')
    expect(await refusal(await b.connect(), joinMessage(idle.room))).toBe('noSuchRoom')
    expect(await (await openOutsider(location))('select id from rooms')).toEqual([{ id: busy.room.id }])
  })

  test('a locked database refuses a move and spoils nothing, and what needs no write goes on', async () => {
    const log = captureLog()
    const { a, b, table, location } = await open({ limits: { lockMs: 400 } })
    const outsider = await openOutsider(location)
    await outsider(location.url ? 'begin; lock table rooms in exclusive mode' : 'begin immediate')
    const move = { type: 'move', number: 1, square: 4 }
    table.X.send(move)
    table.X.send({ type: 'ping' })
    const answers = [
      await table.X.read(({ type }) => type !== 'room'),
      await table.X.read(({ type }) => type !== 'room'),
    ]
    expect(answers).toEqual([
      { type: 'pong', revision: table.room.revision },
      { type: 'refused', code: 'unavailable', of: 'move' },
    ])
    expect(await table.O.read(({ type }) => type !== 'room')).toEqual({ type: 'delayed' })
    expect(await refusal(await a.connect(), createMessage())).toBe('unavailable')
    const back = await ask(await b.connect(), joinMessage(table.room, { token: table.tokens.O }))
    expect(back).toMatchObject({ mark: 'O', room: table.room })
    expect(log.mock.calls).toEqual([['crosshatch: live rooms: another program has locked the database']])

    await outsider('rollback')
    table.X.send(move)
    await table.O.see(({ room }) => room.turn === 2)
    const [{ body }] = await outsider('select body from rooms')
    expect(JSON.parse(body).room.moves).toEqual([4])
  })

  test('a damaged room does not harm the others', async () => {
    captureLog()
    const { table, seat, location } = await open()
    const other = await seat({ tokens: { X: newToken(), O: newToken() } })
    await (
      await openOutsider(location)
    )(`update rooms set body = '{' where id = '${table.room.id}'`)
    const [code] = await Promise.all([
      refusal(table.X, { type: 'move', number: 1, square: 0 }),
      playOn(other),
    ])
    expect([code, other.room.turn]).toEqual(['unavailable', 2])
  })
})
