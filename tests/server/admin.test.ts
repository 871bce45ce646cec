import { expect, test } from 'vitest'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { onEachDatabase, makeQuestion } from './support.ts'

const stored = (question, set) => ({ ...question, set, version: expect.any(String) })
const STORED_BUILT_IN = BUILT_IN.map((question) => stored(question, 'built-in'))

const preview = (teacher, text, set = '') =>
  teacher.ok('POST', `imports/preview?set=${set}`, text, { 'content-type': 'text/csv' })

onEachDatabase((open) => {
  test('questions are added, edited, renamed and deleted, and a duplicate id is refused by name', async () => {
    const { teacher } = await open()
    const odd = `'; drop table questions; -- a/b?é`
    const path = `questions/${encodeURIComponent(odd)}`
    await teacher.ok('POST', 'questions', makeQuestion(' <b>Hi</b>\r\n😀 ', { id: odd, topic: '' }))
    expect((await teacher.ok('GET', 'questions')).at(-1)).toEqual(
      stored(makeQuestion('<b>Hi</b>\n😀', { id: odd }), 'own'),
    )
    for (const request of [
      ['POST', 'questions'],
      ['PUT', path],
    ]) {
      expect(await teacher.call(...request, makeQuestion('Twin', { id: 'scams-1' }))).toMatchObject({
        status: 400,
        body: { field: 'id', error: expect.stringContaining('“scams-1”') },
      })
    }
    await teacher.ok('PUT', path, makeQuestion('Renamed', { id: 7 }))
    expect((await teacher.call('DELETE', path)).status).toBe(404)
    await teacher.ok('DELETE', 'questions/7')
    expect(await teacher.ok('GET', 'questions')).toEqual(STORED_BUILT_IN)
  })

  test('a preview stores nothing and flags duplicates, and an import is all or nothing', async () => {
    const { teacher } = await open()
    const rows = [
      'Id;Question;Answer 1;Answer 2;Correct answer',
      ';New;a;b;1',
      ';new;a;b;2',
      'scams-1;Other;a;b;1',
      `;"${BUILT_IN[0].text}";${BUILT_IN[0].choices.map(({ text }) => `"${text}"`).join(';')};1`,
      ';Bad;a;b;9',
      ';New;c;d;1',
    ]
    const { questions, skipped } = await preview(teacher, rows.join('\n'), 'built-in')
    expect(questions.map(({ duplicate }) => duplicate)).toEqual([undefined, 'file', 'id', 'text', undefined])
    expect(skipped).toMatchObject([{ line: 6 }])
    expect(
      (await teacher.call('POST', 'imports', { set: 'built-in', questions: [...questions, questions[2]] }))
        .status,
    ).toBe(400)
    expect(await teacher.ok('GET', 'questions')).toEqual(STORED_BUILT_IN)
    await teacher.ok('POST', 'imports', { set: 'built-in', questions })
    const after = await teacher.ok('GET', 'questions')
    expect([after.length, after.find(({ id }) => id === 'scams-1').text]).toEqual([
      BUILT_IN.length + 3,
      'Other',
    ])
  })

  test('an import must say which set it is for', async () => {
    const { teacher } = await open()
    expect(await teacher.call('POST', 'imports', { questions: [makeQuestion('Lost')] })).toMatchObject({
      status: 400,
      body: { code: 'missing', field: 'set' },
    })
    expect(await teacher.ok('GET', 'questions')).toEqual(STORED_BUILT_IN)
  })

  test('an export imports back whole, and the built-in questions can be restored', async () => {
    const { teacher } = await open()
    await teacher.ok(
      'POST',
      'questions',
      makeQuestion('=1+1, "said"\nsomeone', { id: '007', advice: '-5', topic: '3/4' }),
    )
    const before = await teacher.ok('GET', 'questions')
    for (const set of ['built-in', 'own']) {
      const file = await teacher.ok('GET', `questions.csv?set=${set}`)
      await teacher.ok('DELETE', `sets/${set}`)
      await teacher.ok('POST', 'imports', { set, questions: (await preview(teacher, file)).questions })
    }
    expect(await teacher.ok('GET', 'questions')).toEqual(before.map((each) => stored(each, each.set)))
    await teacher.ok('DELETE', 'questions/scams-1')
    expect(await teacher.ok('POST', 'imports/built-in')).toEqual({ imported: 1 })
  })

  test('an export too large to import is split', async () => {
    const { teacher } = await open()
    await teacher.ok('POST', 'imports', {
      set: 'own',
      questions: Array.from({ length: 5000 }, (_, n) => makeQuestion(`Question ${n}`)),
    })
    expect((await teacher.call('GET', 'questions.csv')).headers['x-crosshatch-parts']).toBe('2')
    const ids = []
    for (const part of [1, 2])
      ids.push(
        ...(await preview(teacher, await teacher.ok('GET', `questions.csv?part=${part}`))).questions.map(
          ({ id }) => id,
        ),
      )
    expect(ids).toEqual((await teacher.ok('GET', 'questions')).map(({ id }) => id))
  })

  test('a class gets easy passwords, shared names get numbers, and a list can be pasted again', async () => {
    const { teacher, stranger } = await open()
    const enrol = (name, ...pupils) => teacher.ok('POST', 'classes', { name, pupils })
    const namesIn = ({ cards }) => cards.map(({ username }) => username)
    const first = await enrol('7A', 'Sam', 'sam', 'Teacher')
    expect(namesIn(first)).toEqual(['Sam', 'sam 2', 'Teacher 2'])
    expect(first.cards[1].password).toMatch(/^[a-z]+-[a-z]+-\d\d$/)
    expect(await stranger().ok('POST', 'session', first.cards[1])).toMatchObject({
      role: 'student',
      className: '7A',
    })
    const again = await enrol('7a', 'Sam', 'sam', 'Bo')
    expect([namesIn(again), again.existing]).toEqual([['Bo'], ['Sam', 'sam 2']])
    expect(namesIn(await enrol('7B', 'Sam'))).toEqual(['Sam 3'])
    await teacher.ok(
      'DELETE',
      `users/${(await teacher.ok('GET', 'users')).find(({ username }) => username === 'Sam').id}`,
    )
    expect(await enrol('7B', 'Sam')).toEqual({ cards: [], existing: ['Sam 3'] })
  })

  test('the report sums pupils by topic, question and class, and its CSV keeps text as text', async () => {
    const { teacher, join, answer, win, useOnly } = await open()
    await useOnly(makeQuestion('+1 or not?', { topic: '@Scams' }))
    await win(await join('=Ann()', 'student', '7A'))
    const bo = await join('Bo', 'student', '7B')
    await answer(bo, await bo.ok('POST', 'games'), false)
    await join('Cy', 'student', '7B')
    await win(teacher)
    expect(await teacher.ok('GET', 'report?class=7B')).toEqual({
      topics: [{ name: '@Scams', answers: 1, right: 0 }],
      questions: [{ name: '+1 or not?', topic: '@Scams', isRetired: false, answers: 1, right: 0 }],
      pupils: [1, 0].map((answers) => ({
        name: answers ? 'Bo' : 'Cy',
        className: '7B',
        best: null,
        answers,
        right: 0,
      })),
    })
    expect(
      (await teacher.ok('GET', 'report.csv')).replaceAll('"', '').trim().split('\r\n').slice(1, 4),
    ).toEqual([
      "Topic,'@Scams,,11,10,91,",
      "Question,'+1 or not?,'@Scams,11,10,91,",
      "Pupil,'=Ann(),7A,10,10,100,10",
    ])
  })

  test('removing a pupil removes all their data, and a teacher cannot remove herself', async () => {
    const { teacher, join, win, count } = await open()
    const pupil = await join('Ann')
    await win(pupil)
    await teacher.ok('DELETE', `users/${pupil.id}`)
    expect(await Promise.all(['users', 'sessions', 'games', 'answers'].map(count))).toEqual([1, 1, 0, 0])
    expect(await teacher.ok('GET', 'scores')).toEqual([])
    expect((await teacher.call('DELETE', `users/${teacher.id}`)).status).toBe(400)
  })
})
