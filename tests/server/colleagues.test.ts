import { expect, test } from 'vitest'
import { makeQuestion, onEachDatabase } from './support.ts'

const OUT_OF_DATE = { status: 409, body: { code: 'changedElsewhere' } }

onEachDatabase((open) => {
  test('an open page does not put back a set that a colleague has unticked', async () => {
    const { teacher, join } = await open()
    await join('Ann', 'student', '7A')
    const choose = (sets, basedOn) => teacher.call('PUT', 'classes/sets', { name: '7A', sets, basedOn })
    expect((await choose(['own'], null)).status).toBe(200)
    expect(await choose(['built-in'], null)).toMatchObject(OUT_OF_DATE)
    expect(await choose(['built-in'], ['own', 'built-in'])).toMatchObject(OUT_OF_DATE)
    expect((await teacher.ok('GET', 'sets')).classes.at(-1).sets).toEqual(['own'])
    expect((await choose([], ['own', 'since deleted'])).status).toBe(200)

    await teacher.ok('PUT', 'classes/name', { name: '7A', newName: '8A' })
    expect((await choose(null, [])).body.code).toBe('noSuchClass')
  })

  test('what a colleague has changed is not renamed, moved or deleted unseen', async () => {
    const { teacher, join } = await open()
    const { id } = await join('Ann', 'student', '7A')
    const [question] = await teacher.ok('GET', 'questions')
    await teacher.ok('PUT', 'sets/own', { name: 'Theirs' })
    await teacher.ok('PUT', `questions/${question.id}`, makeQuestion('Theirs', { set: 'own' }))
    await teacher.ok('PUT', `users/${id}`, { className: '7B' })

    const basedOn = { username: 'Ann', className: '7A' }
    for (const request of [
      ['PUT', 'sets/own', { name: 'Mine', basedOn: 'Our own questions' }],
      ['DELETE', 'sets/own?count=0'],
      ['DELETE', `questions/${question.id}?basedOn=${question.version}`],
      ['PUT', `users/${id}`, { username: 'Annie', className: '7A', basedOn }],
      ['DELETE', `users/${id}?class=7A`],
    ])
      expect(await teacher.call(...request), request[1]).toMatchObject(OUT_OF_DATE)
    // A change whose reply was lost can be sent again.
    await teacher.ok('PUT', `users/${id}`, { className: '7B', basedOn })
    await teacher.ok('DELETE', `users/${id}?class=7B`)
  })

  test('of several renames to one name, one succeeds and the others are told why not', async () => {
    const { teacher, join } = await open()
    const pupils = []
    for (const name of ['A', 'B', 'C', 'D']) pupils.push(await join(name, 'student', name))
    async function race(request) {
      const replies = await Promise.all(pupils.map((pupil) => teacher.call('PUT', ...request(pupil))))
      return replies.map(({ status }) => status).sort()
    }
    for (const username of ['Sam', 'Kim', 'Lee'])
      expect(await race(({ id }) => [`users/${id}`, { username }])).toEqual([200, 400, 400, 400])
    expect(await race(({ className: name }) => ['classes/name', { name, newName: 'E' }])).toEqual([
      200, 400, 400, 400,
    ])
  })
})
