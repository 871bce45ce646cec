import { expect, test } from 'vitest'
import { isPrivate } from '#server/connection.ts'
import { onEachDatabase, PASSWORD } from './support.ts'

// These requests are injected, so their addresses are only labels and nothing is sent to them.
const [LOOPBACK, VISITOR, PROXY] = ['127.0.0.1', '192.0.2.7', '192.0.2.1']
const SCHOOL = { host: 'school.example' }
const HTTPS = { ...SCHOOL, 'x-forwarded-proto': 'https' }

test.each([
  ['a browser on this computer', LOOPBACK, { origin: 'http://localhost:4180' }, true],
  ['the same over IPv6', '::1', { host: '[::1]:4180' }, true],
  ['the same, to a server on every IPv6 address', '::ffff:127.0.0.1', { host: '127.0.0.1:4180' }, true],
  ['https through a proxy on this computer', LOOPBACK, HTTPS, true],
  ['https through a listed proxy', `::ffff:${PROXY}`, HTTPS, true],
  ['a visitor', VISITOR, SCHOOL, false],
  ['a visitor who names localhost', VISITOR, {}, false],
  ['a visitor who claims https', VISITOR, { ...HTTPS, origin: 'https://school.example' }, false],
  ['a visitor who claims to be a proxy', VISITOR, { ...HTTPS, 'x-forwarded-for': LOOPBACK }, false],
  ['http through a proxy', LOOPBACK, { 'x-forwarded-proto': 'http' }, false],
  ['a claim of https that a proxy added to', LOOPBACK, { 'x-forwarded-proto': 'https, http' }, false],
  [
    'an http page behind a proxy that says https',
    LOOPBACK,
    { ...HTTPS, origin: 'http://school.example' },
    false,
  ],
  ['a proxy that only keeps the host', LOOPBACK, SCHOOL, false],
  ['a proxy that only keeps the origin', LOOPBACK, { origin: 'http://school.example' }, false],
  ['a name that only starts as a local one', LOOPBACK, { host: 'localhost.school.example' }, false],
  ['a listed proxy that names no scheme', PROXY, {}, false],
  ...['forwarded', 'via', 'x-real-ip', 'x-forwarded-for', 'x-forwarded-host'].map((name) => [
    `a proxy that only sets ${name}`,
    LOOPBACK,
    { [name]: LOOPBACK },
    false,
  ]),
])('whether %s is private', (_name, remoteAddress, headers, expected) => {
  const request = {
    httpVersion: '1.1',
    socket: { remoteAddress },
    headers: { host: 'localhost:4180', ...headers },
  }
  expect(isPrivate(request, [PROXY])).toBe(expected)
})

onEachDatabase((open) => {
  const fromNetwork = (app, method, path, more) =>
    app.inject({ method, url: `/api/${path}`, remoteAddress: VISITOR, headers: SCHOOL, ...more })
  const logIn = (app, username, password) =>
    fromNetwork(app, 'POST', 'session', { payload: { username, password } })

  test('over plain http a teacher is refused alike for any password, and is not locked out by it', async () => {
    const { app, stranger, count } = await open()
    expect((await fromNetwork(app, 'GET', 'session')).json().refusesTeachers).toBe(true)
    expect(await stranger().ok('GET', 'session')).toEqual({ user: null, hasTeacher: true })

    const right = await logIn(app, ' TEACHER', PASSWORD)
    expect([right.statusCode, right.json().code, right.cookies]).toEqual([403, 'teacherNeedsHttps', []])
    for (let tries = 0; tries < 6; tries++) {
      const wrong = await logIn(app, 'Teacher', 'wrong')
      expect([wrong.statusCode, wrong.body]).toEqual([403, right.body])
    }
    expect([await count('failures'), await count('sessions')]).toEqual([0, 1])
    await stranger().ok('POST', 'session', { username: 'Teacher', password: PASSWORD })
  })

  test('the check of a name refuses only a teacher, and only over plain http', async () => {
    const { app, join, stranger } = await open()
    await join('Ann', 'student', '7A')
    const check = (username) => fromNetwork(app, 'POST', 'session/check', { payload: { username } })
    expect((await check(' TEACHER')).json().code).toBe('teacherNeedsHttps')
    expect([(await check('Ann')).json(), (await check('Nobody')).json()]).toEqual([{}, {}])
    expect(await stranger().ok('POST', 'session/check', { username: 'Teacher' })).toEqual({})
  })

  test('over plain http a pupil logs in with a card, and plays', async () => {
    const { app, teacher } = await open()
    const { cards } = await teacher.ok('POST', 'classes', { name: '7A', pupils: ['Ann'] })
    const [{ name, value, secure }] = (await logIn(app, cards[0].username, cards[0].password)).cookies
    expect(secure).toBeUndefined()
    expect((await fromNetwork(app, 'POST', 'games', { cookies: { [name]: value } })).statusCode).toBe(200)
  })

  test('a teacher’s cookie that crosses the network in clear is refused, and works nowhere afterwards', async () => {
    const { app, teacher } = await open()
    await teacher.ok('GET', 'users', undefined, HTTPS)
    expect((await fromNetwork(app, 'GET', 'users', { cookies: teacher.jar })).statusCode).toBe(401)
    expect((await teacher.call('GET', 'users')).status).toBe(401)
  })
})
