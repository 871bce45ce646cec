import { expect, test } from 'vitest'
import { onEachDatabase, PASSWORD, makeQuestion } from './support.ts'
// This comes after the support file, so that the routes use its cheap password hashing.
import { ROUTES } from '#server/classroom/routes.ts'

const FILE = { 'content-type': 'application/octet-stream' }

/** Who may call each route, written out apart from the server's own table, with a body that works. */
const ACCESS = {
  'GET session': ['anyone'],
  'POST session': ['anyone', { username: 'Other', password: PASSWORD }],
  'POST session/check': ['anyone', { username: 'Other' }],
  'DELETE session': ['anyone'],
  'POST games': ['user'],
  'GET games/current': ['user'],
  'GET games/:id': ['owner'],
  'POST games/:id/answers': ['owner', { turn: 0, choice: 0 }],
  'POST games/:id/advice': ['owner'],
  'GET scores': ['user'],
  'DELETE scores': ['teacher'],
  'GET questions': ['teacher'],
  'POST questions': ['teacher', makeQuestion('New')],
  'PUT questions/:id': ['teacher', makeQuestion('Edited')],
  'DELETE questions/:id': ['teacher'],
  'GET questions.csv': ['teacher'],
  'POST imports/preview': ['teacher', 'Safe? {T}', FILE],
  'POST imports': ['teacher', { set: 'own', questions: [makeQuestion('Imported')] }],
  'POST imports/built-in': ['teacher'],
  'GET imports/last': ['teacher'],
  'DELETE imports/last': ['teacher'],
  'GET sets': ['teacher'],
  'PUT sets/:id': ['teacher', { name: 'Renamed' }],
  'DELETE sets/:id': ['teacher'],
  'PUT classes/sets': ['teacher', { name: '7A', sets: null }],
  'GET users': ['teacher'],
  'POST users': ['teacher', { username: 'New', password: PASSWORD, role: 'teacher' }],
  'POST users/:id/password': ['teacher'],
  'PUT users/:id': ['teacher', { username: 'Renamed' }],
  'DELETE users/:id': ['teacher'],
  'POST classes/preview': ['teacher', 'Ann\nBo', FILE],
  'POST classes': ['teacher', { name: '7A', pupils: ['Ann'] }],
  'PUT classes/name': ['teacher', { name: '7A', newName: '8A' }],
  'GET addresses': ['teacher'],
  'GET report': ['teacher'],
  'GET report.csv': ['teacher'],
}

const STATUSES = {
  anyone: { stranger: 200, other: 200, owner: 200, teacher: 200 },
  user: { stranger: 401, other: 200, owner: 200, teacher: 200 },
  owner: { stranger: 401, other: 403, owner: 200, teacher: 403 },
  teacher: { stranger: 401, other: 403, owner: 403, teacher: 200 },
}

test('the table of access names every route', () => {
  expect(ROUTES.map(({ method, path }) => `${method} ${path}`)).toEqual(Object.keys(ACCESS))
})

onEachDatabase((open) => {
  test('every route answers every role as it should, and is never cached', async () => {
    const { join, stranger, teacher } = await open()
    const [other, owner, spare] = [await join('Other'), await join('Owner'), await join('Spare')]
    const ids = {
      games: (await owner.ok('POST', 'games')).id,
      questions: 'scams-1',
      sets: 'own',
      users: spare.id,
    }
    // Logging in and out come last, as they change who is calling.
    for (const [route, [who, body, headers]] of Object.entries(ACCESS).sort(
      ([, [a]], [, [b]]) => (a === 'anyone') - (b === 'anyone'),
    )) {
      const [method, path] = route.split(' ')
      const statuses = {}
      for (const [role, client] of Object.entries({ stranger: stranger(), other, owner, teacher })) {
        const reply = await client.call(method, path.replace(':id', ids[path.split('/')[0]]), body, headers)
        statuses[role] = reply.status
        expect(reply.headers['cache-control']).toBe('no-store')
      }
      expect(statuses, route).toEqual(STATUSES[who])
    }
  })

  test('names forgive case and spaces, and passwords are exact', async () => {
    const { join, stranger, teacher } = await open()
    await join('Zoë O’Neil')
    const statusOf = async (username, password) =>
      (await stranger().call('POST', 'session', { username, password })).status
    expect(await statusOf("  ZOE\u0308   o'neil ", PASSWORD)).toBe(200)
    for (const near of [PASSWORD.trim(), PASSWORD.toLowerCase()])
      expect(await statusOf('Zoë O’Neil', near)).toBe(401)
    expect(await statusOf('nobody\0', PASSWORD)).toBe(401)
    expect(
      await teacher.call('POST', 'users', { username: ' teacher', password: PASSWORD, role: 'student' }),
    ).toMatchObject({
      status: 400,
      body: { field: 'username', error: expect.stringContaining('“teacher” is already taken') },
    })
  })

  test('the cookie is guarded, ends with a logout and expires, and no secret is stored as it is', async () => {
    const { stranger, teacher, clock, app, db } = await open()
    const client = stranger()
    const login = { username: 'Teacher', password: PASSWORD }
    expect((await client.call('POST', 'session', login)).headers['set-cookie']).toMatch(
      /; HttpOnly; SameSite=Strict$/,
    )
    expect(
      (await stranger().call('POST', 'session', login, { 'x-forwarded-proto': 'https' })).headers[
        'set-cookie'
      ],
    ).toContain('; Secure')
    const stored = JSON.stringify(
      await Promise.all(['users', 'sessions'].map((table) => db.selectFrom(table).selectAll().execute())),
    )
    expect(stored).toContain('$argon2id$')
    expect(stored).not.toMatch(new RegExp(`${PASSWORD}|${client.jar.crosshatch_session}`))

    const copy = client.via(app)
    await client.ok('DELETE', 'session')
    expect((await copy.call('GET', 'scores')).status).toBe(401)
    clock.now += 7.9 * 3_600_000
    await teacher.ok('GET', 'scores')
    clock.now += 0.2 * 3_600_000
    expect((await teacher.call('GET', 'scores')).status).toBe(401)
  })

  test('a request from another site changes nothing', async () => {
    const { join, count } = await open()
    const pupil = await join('Pupil')
    const statusFrom = async (headers) =>
      (await pupil.call('POST', 'games', undefined, { host: 'school:4180', ...headers })).status
    for (const origin of ['http://elsewhere.example', 'http://school:81', 'null'])
      expect(await statusFrom({ origin })).toBe(403)
    expect(await statusFrom({ 'sec-fetch-site': 'same-site' })).toBe(403)
    expect(await count('games')).toBe(0)
    expect(await statusFrom({ origin: 'http://school:4180' })).toBe(200)
  })

  test('wrong passwords slow down one account, however many come at once, until a wait or a reset', async () => {
    const { join, stranger, teacher, clock } = await open()
    const pupil = await join('Ann')
    const tryAs = (username, password) => stranger().call('POST', 'session', { username, password })
    for (const name of ['ann', 'nobody']) {
      const replies = await Promise.all(Array.from({ length: 8 }, () => tryAs(name, 'wrong')))
      expect(replies.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429])
    }
    expect(await tryAs('Ann', PASSWORD)).toMatchObject({ status: 429, headers: { 'retry-after': '30' } })
    expect((await tryAs('Teacher', PASSWORD)).status).toBe(200)
    clock.now += 31_000
    expect((await tryAs('Ann', 'wrong')).status).toBe(401)
    expect((await tryAs('Ann', PASSWORD)).headers['retry-after']).toBe('60')

    const { password } = await teacher.ok('POST', `users/${pupil.id}/password`)
    expect((await pupil.call('GET', 'scores')).status).toBe(401)
    expect((await tryAs('Ann', password)).status).toBe(200)
  })

  test('a refusal and a skipped entry give a code and values beside the sentence', async () => {
    const { teacher } = await open()
    expect((await teacher.call('POST', 'questions', makeQuestion('a'.repeat(2001)))).body).toEqual({
      error: 'text must be at most 2000 characters.',
      field: 'text',
      code: 'tooLong',
      values: { field: 'text', most: 2000 },
    })
    expect((await teacher.call('POST', 'imports/preview', ' ', FILE)).body).toEqual({
      error: 'The file is empty.',
      field: 'file',
      code: 'emptyFile',
    })
    expect((await teacher.ok('POST', 'classes/preview', 'Ann\nTotal', FILE)).skipped).toEqual([
      { line: 2, reason: '"Total" is a label, not a name.', code: 'labelAsName', values: { text: 'Total' } },
    ])
  })

  test('a bad request is refused by its field', async () => {
    const { teacher } = await open()
    const { id } = await teacher.ok('POST', 'games')
    const both = [
      { text: 'A', correct: true },
      { text: 'B', correct: true },
    ]
    for (const [path, body, field, code] of [
      ['session', { username: 'Teacher' }, 'password', 'missing'],
      ['session', undefined, 'body', 'missing'],
      ['users', { username: ' ', password: PASSWORD, role: 'student' }, 'username', 'empty'],
      [
        'users',
        { username: 'ann@school.example', password: PASSWORD, role: 'student' },
        'username',
        'emailAsUsername',
      ],
      ['users', { username: 'Ann', password: 'short', role: 'student' }, 'password', 'passwordLength'],
      ['users', { username: 'Ann', password: PASSWORD, role: 'admin' }, 'role', 'unknownRole'],
      ['questions', makeQuestion(' '), 'text', 'empty'],
      ['questions', makeQuestion('a\0b'), 'text', 'unprintable'],
      ['questions', makeQuestion('Q', { difficulty: 4 }), 'difficulty', 'unknownDifficulty'],
      ['questions', makeQuestion('Q', { choices: both }), 'choices', 'notOneCorrect'],
      ['questions', makeQuestion('Q', { choices: both.slice(1) }), 'choices', 'choiceCount'],
      ['questions', makeQuestion('Q', { choices: [both[0], {}] }), 'choices.1.text', 'missing'],
      [`games/${id}/answers`, { turn: 1, choice: 0 }, 'turn', 'wrongTurn'],
      [`games/${id}/answers`, { turn: 0, choice: 2 }, 'choice', 'noSuchChoice'],
      [`games/${id}/answers`, { turn: 0, choice: '0' }, 'choice', 'notNumber'],
      ['games/%00/advice', undefined, 'id', 'unprintable'],
      ['questions', makeQuestion('Q', { id: '..' }), 'id', 'onlyDots'],
    ]) {
      expect(await teacher.call('POST', path, body), field).toMatchObject({
        status: 400,
        body: { field, code, error: expect.stringContaining(field) },
      })
    }
    expect(
      (await teacher.call('POST', 'questions', '{', { 'content-type': 'application/json' })).status,
    ).toBe(400)
    expect(await teacher.call('POST', 'imports/preview', Buffer.alloc(5_000_001), FILE)).toMatchObject({
      status: 413,
      body: { error: expect.stringContaining('5 MB') },
    })
    expect((await teacher.call('GET', 'nothing')).status).toBe(404)
  })
})
