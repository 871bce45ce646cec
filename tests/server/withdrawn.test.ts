import { expect, onTestFinished, test, vi } from 'vitest'
import { BankCache } from '#server/classroom/bank/cache.ts'
import { makeQuestion, onEachDatabase } from './support.ts'

async function addSet(teacher, name) {
  const questions = [1, 2].map((number) => makeQuestion(`${name} ${number}`, { advice: `About ${name}` }))
  await teacher.ok('POST', 'imports', { name, questions })
  return (await teacher.ok('GET', 'sets')).sets.find((set) => set.name === name).id
}

const tick = (teacher, ...sets) => teacher.ok('PUT', 'classes/sets', { name: '7A', sets })

const WAYS_TO_WITHDRAW = {
  'unticking the set': (teacher) => tick(teacher),
  'deleting the set': (teacher, set) => teacher.ok('DELETE', `sets/${set}`),
  async 'deleting each question'(teacher) {
    for (const { id, text } of await teacher.ok('GET', 'questions'))
      if (text.startsWith('Birds')) await teacher.ok('DELETE', `questions/${id}`)
  },
}

const WAITING = { question: null, outcome: null, waiting: { code: 'noQuestions' } }

onEachDatabase((open) => {
  /** Ann's class plays only Birds, and she has answered once. */
  async function openGame() {
    const school = await open()
    const ann = await school.join('Ann', 'student', '7A')
    const birds = await addSet(school.teacher, 'Birds')
    await tick(school.teacher, birds)
    const game = await school.answer(ann, await ann.ok('POST', 'games'))
    const answer = (body) => ann.ok('POST', `games/${game.id}/answers`, { turn: 1, choice: 0, ...body })
    return { ...school, ann, birds, game, answer }
  }

  test.for(Object.keys(WAYS_TO_WITHDRAW))('after %s, a game waits for other questions', async (way) => {
    const { teacher, ann, birds, game, answer } = await openGame()
    await WAYS_TO_WITHDRAW[way](teacher, birds)

    const waiting = await answer()
    expect(waiting).toMatchObject({ ...WAITING, turn: 2, feedback: { choice: 0 } })
    expect(waiting.waiting.error).toContain('no questions')
    expect(await answer({ turn: 2 })).toMatchObject({ ...WAITING, turn: 2 })
    expect(await ann.ok('GET', 'games/current')).toMatchObject(WAITING)

    await tick(teacher, await addSet(teacher, 'Fish'))
    const resumed = await ann.ok('GET', 'games/current')
    expect(resumed).toMatchObject({ id: game.id, turn: 2, reputation: waiting.reputation })
    expect([resumed.question.text, resumed.waiting]).toEqual([expect.stringMatching(/^Fish/), undefined])
  })

  test.for(Object.keys(WAYS_TO_WITHDRAW))(
    'an answer that is overtaken by %s deals none of it',
    async (way) => {
      const { teacher, birds, answer } = await openGame()
      // This change makes the answer read the questions again, and the withdrawal comes just after that.
      await addSet(teacher, 'Fish')
      const { playedBy } = BankCache.prototype
      const spy = vi.spyOn(BankCache.prototype, 'playedBy').mockImplementationOnce(async function (userId) {
        const pool = await playedBy.call(this, userId)
        await WAYS_TO_WITHDRAW[way](teacher, birds)
        return pool
      })
      onTestFinished(() => spy.mockRestore())
      expect(await answer()).toMatchObject({ ...WAITING, turn: 2, feedback: { choice: 0 } })
    },
  )

  test('a deletion takes effect after a failover has lost the change before it', async () => {
    const { db, teacher, ann, birds } = await openGame()
    await teacher.ok('PUT', `sets/${birds}`, { name: 'Fowl' })
    await ann.ok('POST', 'games')
    await db
      .updateTable('bank')
      .set((row) => ({ revision: row('revision', '-', 1) }))
      .execute()
    const [gone, kept] = (await teacher.ok('GET', 'questions')).filter(({ set }) => set === birds)
    await teacher.ok('DELETE', `questions/${gone.id}`)
    // A pupil sees every question before one comes again, so two games would show both.
    const dealt = [await ann.ok('POST', 'games'), await ann.ok('POST', 'games')]
    expect(dealt.map(({ question }) => question.text)).toEqual([kept.text, kept.text])
  })

  test.for([
    ['resuming', ({ ann }) => ann.ok('GET', 'games/current')],
    ['reloading', ({ ann, game }) => ann.ok('GET', `games/${game.id}`)],
    ['asking for advice', ({ ann, game }) => ann.ok('POST', `games/${game.id}/advice`)],
    ['repeating an answer', ({ answer }) => answer({ turn: 0 })],
  ])('%s does not show a question that has been withdrawn', async ([, ask]) => {
    const school = await openGame()
    await tick(school.teacher, await addSet(school.teacher, 'Fish'))
    const reply = await ask(school)
    expect([reply.turn, reply.question.text, reply.advice]).toEqual([
      1,
      expect.stringMatching(/^Fish/),
      undefined,
    ])
    await tick(school.teacher)
    expect(await ask(school)).toMatchObject(WAITING)
  })

  test('a resumed game has the edited question, and an answer to the old one is not counted', async () => {
    const { teacher, ann, game, answer, count } = await openGame()
    const { id } = (await teacher.ok('GET', 'questions')).find(({ text }) => text === game.question.text)
    await teacher.ok('PUT', `questions/${id}`, makeQuestion('Kinder words'))
    const resumed = await ann.ok('GET', 'games/current')
    expect(resumed.question.text).toBe('Kinder words')

    expect(await answer({ redeals: 0 })).toEqual(resumed)
    expect(Number(await count('answers'))).toBe(1)
    expect(await answer({ redeals: resumed.redeals })).toMatchObject({ turn: 2 })
  })
})
