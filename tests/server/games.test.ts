import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { onEachDatabase, PASSWORD, makeQuestion } from './support.ts'

onEachDatabase((open, newLocation) => {
  test('a game is won or lost, and nothing in a reply gives the answer away beforehand', async () => {
    const { join, answer, win } = await open()
    const pupil = await join('Ann')
    const game = await pupil.ok('POST', 'games')
    expect(game).toEqual({
      id: expect.any(String),
      reputation: 50,
      virus: 50,
      turn: 0,
      outcome: null,
      question: {
        text: expect.any(String),
        topic: expect.any(String),
        difficulty: 1,
        choices: Array(2).fill({ text: expect.any(String) }),
      },
    })
    const { advice, explanation } = BUILT_IN.find(({ text }) => text === game.question.text)
    expect(await pupil.ok('POST', `games/${game.id}/advice`)).toEqual({ ...game, advice })
    const next = await answer(pupil, game, false)
    expect(next).toMatchObject({
      reputation: 45,
      virus: 55,
      turn: 1,
      feedback: { correct: false, change: -5, explanation },
    })
    expect(await pupil.ok('GET', 'games/current')).toEqual({ ...next, feedback: undefined })

    expect(await win(pupil)).toMatchObject({
      outcome: 'won',
      reputation: 100,
      virus: 0,
      turn: 6,
      question: null,
    })
    const lost = await win(pupil, { wrong: Infinity })
    expect(lost).toMatchObject({ outcome: 'lost', reputation: 0, virus: 100 })
    expect(
      (await pupil.call('POST', `games/${lost.id}/answers`, { turn: lost.turn, choice: 0 })).status,
    ).toBe(400)
    expect(await pupil.ok('GET', 'games/current')).toBeNull()
  })

  test('two instances share sessions, questions and throttling, and a repeated answer counts once', async () => {
    const { join, instance, useOnly, count, stranger, location } = await open()
    const { app: second } = await instance()
    const here = await join('Ann')
    const there = here.via(second)
    await there.ok('POST', 'games')
    await useOnly(makeQuestion('Only one'))
    const { id, question } = await there.ok('POST', 'games')
    expect(question.text).toBe('Only one')

    const send = (client, index) => client.ok('POST', `games/${id}/answers`, { turn: 0, choice: index % 2 })
    // Two SQLite connections in one process would block each other's thread; two processes do not.
    const clients = [here, there, there, here, here, there]
    const replies = []
    if (location.url) replies.push(...(await Promise.all(clients.map(send))))
    else replies.push(...(await Promise.all([here, here, here].map(send))), await send(there, 1))
    expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1)
    expect([replies[0].turn, await count('answers')]).toEqual([1, 1])

    for (let tries = 0; tries < 5; tries++)
      await stranger().call('POST', 'session', { username: 'Ann', password: 'wrong' })
    expect(
      (await stranger().via(second).call('POST', 'session', { username: 'Ann', password: PASSWORD })).status,
    ).toBe(429)
  })

  test('the top ten has each player’s best: fewest turns, then least advice, then the earlier', async () => {
    const { join, win, teacher } = await open()
    const results = {
      slow: { wrong: 1 },
      advised: { advice: 2 },
      lessAdvised: { advice: 1 },
      first: {},
      second: {},
      loser: { wrong: 99 },
    }
    const players = {}
    for (const [name, how] of Object.entries(results)) await win((players[name] = await join(name)), how)
    await win(players.first)
    await win(players.second, { wrong: 1 })
    expect(await teacher.ok('GET', 'scores')).toEqual(
      ['first', 'second', 'lessAdvised', 'advised', 'slow'].map((username, index) => ({
        position: index + 1,
        username,
        score: username === 'slow' ? 8 : 6,
      })),
    )
    for (let more = 0; more < 6; more++) await win(await join(`later ${more}`))
    const names = (await teacher.ok('GET', 'scores')).map(({ username }) => username)
    expect([names.length, names.at(-1)]).toEqual([10, 'advised'])

    await teacher.ok('DELETE', 'scores')
    await win(players.slow, { wrong: 1 })
    expect(await teacher.ok('GET', 'scores')).toEqual([{ position: 1, username: 'slow', score: 8 }])
  })

  test('editing or deleting a question breaks neither a game under way nor the report', async () => {
    const { join, teacher, useOnly } = await open()
    const pupil = await join('Ann')
    await useOnly(makeQuestion('Old words', { id: 'q' }))
    let game = await pupil.ok('POST', 'games')
    const sayYes = async () =>
      (game = await pupil.ok('POST', `games/${game.id}/answers`, {
        turn: game.turn,
        choice: game.question.choices.findIndex(({ text }) => text === 'Yes'),
      }))
    await teacher.ok(
      'PUT',
      'questions/q',
      makeQuestion('New words', { choices: [{ text: 'Yes' }, { text: 'No', correct: true }] }),
    )
    expect(await sayYes()).toMatchObject({ feedback: { correct: true }, question: { text: 'New words' } })
    await teacher.ok('DELETE', 'questions/q')
    expect(await sayYes()).toMatchObject({
      feedback: { correct: false },
      question: null,
    })
    expect((await teacher.ok('GET', 'report')).questions).toMatchObject([
      { name: 'New words', answers: 1, right: 0, isRetired: true },
      { name: 'Old words', answers: 1, right: 1, isRetired: true },
    ])
    expect(await pupil.call('POST', 'games')).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('no questions') },
    })
  })

  test('starting again changes nothing, and a newer version’s database is left alone', async () => {
    const { teacher, instance, db, location } = await open()
    await teacher.ok('DELETE', 'questions/scams-1')
    const { app } = await instance()
    expect(await teacher.via(app).ok('GET', 'questions')).toMatchObject(
      BUILT_IN.filter(({ id }) => id !== 'scams-1'),
    )
    await sql`insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')`.execute(db)
    await expect(openDatabase(location)).rejects.toThrow('a newer Crosshatch')
  })

  test('instances that start together migrate once', async ({ skip }) => {
    const location = await newLocation()
    skip(!location.url, 'SQLite serves one instance')
    const all = await Promise.all([1, 2, 3].map(() => openDatabase(location)))
    expect(await all[0].selectFrom('questions').select('version').execute()).toHaveLength(BUILT_IN.length)
    await Promise.all(all.map((db) => db.destroy()))
  })
})
