import { expect, test } from 'vitest'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { makeQuestion, onEachDatabase } from './support.ts'

const sheet = (word) => [1, 2].map((id) => makeQuestion(`${word} ${id}`, { id }))
const findSet = async (teacher, name) =>
  (await teacher.ok('GET', 'sets')).sets.find((set) => set.name === name)
const imported = async (teacher) =>
  (await teacher.ok('GET', 'questions')).slice(BUILT_IN.length).map(({ id, text }) => `${id}: ${text}`)

onEachDatabase((open) => {
  test('two sheets with the same ids make two sets, and each can be updated alone', async () => {
    const { teacher } = await open()
    await teacher.ok('POST', 'imports', { name: 'Birds', questions: sheet('Bird') })
    await teacher.ok('POST', 'imports', { name: 'Fish', questions: sheet('Fish') })
    expect(await imported(teacher)).toEqual(['1: Bird 1', '2: Bird 2', '1-2: Fish 1', '2-2: Fish 2'])
    expect((await teacher.call('POST', 'imports', { name: 'fish', questions: sheet('X') })).body.code).toBe(
      'setNameTaken',
    )

    const { id: set } = await findSet(teacher, 'Fish')
    const file = 'Id,Question,Answer 1,Answer 2,Correct answer\n1,Cod,a,b,1\n3,Eel,a,b,1'
    const { questions } = await teacher.ok('POST', `imports/preview?set=${set}`, file, {
      'content-type': 'text/csv',
    })
    expect(questions.map(({ duplicate }) => duplicate)).toEqual(['id', undefined])
    await teacher.ok('POST', 'imports', { set, questions })
    expect(await imported(teacher)).toEqual(['1: Bird 1', '2: Bird 2', '1-2: Cod', '2-2: Fish 2', '3: Eel'])

    expect(await teacher.ok('DELETE', `sets/${set}`)).toEqual({ deleted: 3 })
    expect(await imported(teacher)).toEqual(['1: Bird 1', '2: Bird 2'])
    expect((await teacher.call('POST', 'imports', { set, questions })).status).toBe(404)
  })

  test('a class plays only its sets, on every server, and a game outlasts them', async () => {
    const { teacher, join, instance } = await open()
    const [ann, bo] = [await join('Ann', 'student', '7A'), await join('Bo', 'student', '7B')]
    const elsewhere = ann.via((await instance()).app)
    await elsewhere.ok('POST', 'games')
    await teacher.ok('POST', 'imports', { name: 'Birds', questions: sheet('Bird') })
    const { id } = await findSet(teacher, 'Birds')
    await teacher.ok('PUT', 'classes/sets', { name: '7a', sets: [id] })
    await teacher.ok('PUT', 'classes/sets', { name: '7B', sets: ['built-in'] })
    expect((await teacher.ok('GET', 'sets')).classes).toEqual([
      { name: '', sets: null },
      { name: '7A', sets: [id] },
      { name: '7B', sets: ['built-in'] },
    ])
    for (let game = 0; game < 5; game++) {
      expect((await elsewhere.ok('POST', 'games')).question.text).toMatch(/^Bird/)
      expect((await bo.ok('POST', 'games')).question.text).not.toMatch(/^Bird/)
    }

    const game = await elsewhere.ok('POST', 'games')
    await teacher.ok('DELETE', `sets/${id}`)
    expect((await elsewhere.ok('POST', `games/${game.id}/answers`, { turn: 0, choice: 0 })).turn).toBe(1)
    expect((await elsewhere.call('POST', 'games')).status).toBe(409)
    await teacher.ok('PUT', 'classes/sets', { name: '7A', sets: null })
    await elsewhere.ok('POST', 'games')
  })

  test('a repeated request stores nothing twice, and gives cards that work', async () => {
    const { teacher, stranger } = await open()
    const twice = async (method, path, body, again = body) => {
      await teacher.ok(method, path, body, { 'idempotency-key': 'k' })
      return teacher.ok(method, path, again, { 'idempotency-key': 'k' })
    }
    const { id } = await twice('POST', 'questions', makeQuestion('Frist'), makeQuestion('First'))
    await twice('PUT', `questions/${id}`, makeQuestion('First', { id: 'one' }))
    expect(await twice('POST', 'imports', { name: 'Birds', questions: sheet('Bird') })).toEqual({
      imported: 2,
    })
    expect(await imported(teacher)).toEqual(['one: First', '1: Bird 1', '2: Bird 2'])

    await teacher.ok('POST', 'classes', { name: '7A', pupils: ['Cy'] })
    const { cards, existing } = await twice('POST', 'classes', { name: '7A', pupils: ['Ann', 'Bo', 'Cy'] })
    expect([cards.map(({ username }) => username), existing]).toEqual([['Ann', 'Bo'], ['Cy']])
    for (const card of cards) await stranger().ok('POST', 'session', card)
  })

  test('a class that is corrected and sent again replaces its first try, but for pupils who have a card', async () => {
    const { teacher, stranger } = await open()
    const create = (name, pupils) =>
      teacher.ok('POST', 'classes', { name, pupils }, { 'idempotency-key': 'k' })
    const listPupils = async () => (await teacher.ok('GET', 'users')).filter(({ role }) => role === 'student')
    const places = async () => (await listPupils()).map((user) => `${user.className} ${user.username}`)

    await create('7a', ['Ann', 'Bo Lee'])
    const { cards } = await create('7B', ['Ann', 'Bo Leigh'])
    expect(cards.map(({ username }) => username)).toEqual(['Ann', 'Bo Leigh'])
    expect(await places()).toEqual(['7B Ann', '7B Bo Leigh'])

    const ann = stranger()
    await ann.ok('POST', 'session', cards[0])
    await ann.ok('POST', 'games')
    await teacher.ok('POST', `users/${(await listPupils())[1].id}/password`, {})
    expect(await create('7B', ['Ann', 'Cy'])).toMatchObject({
      cards: [{ username: 'Cy' }],
      existing: ['Ann'],
    })
    expect(await places()).toEqual(['7B Ann', '7B Bo Leigh', '7B Cy'])
  })

  test('an edit of an older version is refused, with the newer one', async () => {
    const { teacher } = await open()
    const [{ id, version }] = await teacher.ok('GET', 'questions')
    await teacher.ok('PUT', `questions/${id}`, makeQuestion('Mine', { basedOn: version }))
    const { status, body } = await teacher.call(
      'PUT',
      `questions/${id}`,
      makeQuestion('Theirs', { basedOn: version }),
    )
    expect([status, body.values.current.text]).toEqual([409, 'Mine'])
    await teacher.ok(
      'PUT',
      `questions/${id}`,
      makeQuestion('Theirs', { basedOn: body.values.current.version }),
    )
    expect((await teacher.ok('GET', 'questions'))[0]).toMatchObject({
      text: 'Theirs',
      set: 'built-in',
    })
  })

  test('identical choices are refused', async () => {
    const { teacher } = await open()
    const choices = [{ text: 'Yes', correct: true }, { text: ' Yes' }]
    expect((await teacher.call('POST', 'questions', makeQuestion('Q', { choices }))).body).toMatchObject({
      field: 'choices',
      code: 'identicalChoices',
    })
  })

  test('a preview follows corrections, and names one that is invalid', async () => {
    const { teacher } = await open()
    const preview = (query) =>
      teacher.call('POST', `imports/preview?${query}`, 'W,X,Y,Z\n1,Q,a,b', { 'content-type': 'text/csv' })
    expect((await preview('')).body).toMatchObject({
      questions: [],
      warnings: [expect.any(String)],
      reading: { encoding: 'utf-8' },
    })
    const { body } = await preview('header=1&columns=correct,text,answer1,answer2&answers=fromZero')
    expect(body.questions[0].choices[1]).toEqual({ text: 'b', correct: true })
    for (const field of ['encoding', 'header', 'answers', 'html'])
      expect(await preview(`${field}=nonsense`)).toMatchObject({ status: 400, body: { field } })
  })

  test('a preview asks about a doubt, and takes the answer as corrections', async () => {
    const { teacher } = await open()
    const preview = (change) =>
      teacher.ok('POST', `classes/preview?${new URLSearchParams(change)}`, 'Chess Club\nAnn Lee\nBo Ray', {
        'content-type': 'text/csv',
      })
    const { warnings, reading } = await preview({})
    expect(warnings).toEqual([expect.stringContaining('may be a title')])
    const answered = await preview(reading.doubt.options[1].change)
    expect([answered.names, answered.reading.doubt]).toEqual([['Ann Lee', 'Bo Ray'], undefined])
  })

  test('a username forgives accents and apostrophes, can be changed, and cannot be invisible', async () => {
    const { teacher, stranger } = await open()
    const { cards } = await teacher.ok('POST', 'classes', {
      name: '7A',
      pupils: ['Zoë O’Søren', 'José', 'Jose'],
    })
    const logIn = (username, { password }) => stranger().call('POST', 'session', { username, password })
    const { id } = (await logIn("zoe o'soren", cards[0])).body
    expect((await logIn('Jose', cards[2])).body.username).toBe('Jose')
    expect((await logIn('José', cards[1])).body.username).toBe('José')

    await teacher.ok('PUT', `users/${id}`, { username: 'Zoë S' })
    expect((await logIn('Zoe S', cards[0])).body.id).toBe(id)
    for (const username of ['josé', '\u200d', '\u3164', '\u2800 \u00ad'])
      expect((await teacher.call('PUT', `users/${id}`, { username })).body.field).toBe('username')
  })
})
