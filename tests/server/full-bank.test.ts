import { expect, onTestFinished, test } from 'vitest'
import { FILE_LIMIT_BYTES, PARTS_HEADER } from '#machines/choices/classroom.ts'
import { addTeacher, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { newFolder } from '../cli/support.ts'
import { onEachDatabase } from './support.ts'

const [SETS, SET_SIZE] = [10, 1000]

const fill = (start, length = 1000) => `${start} “a”, "b" `.padEnd(length, 'x')

const makeLongQuestion = (id) => ({
  id,
  text: fill(id),
  choices: [0, 1, 2, 3].map((index) => ({ text: fill(`${id} ${index}`, 500), correct: index === 0 })),
  advice: fill(id),
  explanation: fill(id),
})

// This runs the real command, because the limit that matters is the heap of its second thread.
onEachDatabase((_, newLocation) => {
  test('10,000 long questions are listed and exported, and a part imports back unchanged', async () => {
    const { folder = newFolder(), url: databaseUrl } = await newLocation()
    addTeacher(folder, databaseUrl)
    const server = await startClassroom(folder, { databaseUrl })
    onTestFinished(() => server.stop())
    const teacher = await logIn(() => server.url, TEACHER)
    await teacher('DELETE', 'sets/built-in')
    for (let set = 0; set < SETS; set++) {
      const questions = Array.from({ length: SET_SIZE }, (_, index) => makeLongQuestion(`q${set}-${index}`))
      await teacher('POST', 'imports', { name: `Set ${set}`, questions })
    }

    const login = await fetch(`${server.url}api/session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(TEACHER),
    })
    const headers = { cookie: login.headers.get('set-cookie').split(';')[0], 'content-type': 'text/csv' }
    const files = []
    for (let part = 1, parts = 1; part <= parts; part++) {
      const reply = await fetch(`${server.url}api/questions.csv?part=${part}`, { headers })
      expect(reply.status).toBe(200)
      parts = Number(reply.headers.get(PARTS_HEADER))
      files.push(Buffer.from(await reply.arrayBuffer()))
    }
    expect(Math.max(...files.map(({ length }) => length))).toBeLessThanOrEqual(FILE_LIMIT_BYTES)
    const ids = files.flatMap((file) => file.toString().match(/^q\d+-\d+/gm))
    expect(ids).toHaveLength(SETS * SET_SIZE)
    expect(ids).toEqual((await teacher('GET', 'questions')).map(({ id }) => id))

    const preview = await fetch(`${server.url}api/imports/preview`, {
      method: 'POST',
      headers,
      body: files[0],
    })
    expect(new Set((await preview.json()).questions.map(({ change }) => change))).toEqual(
      new Set(['unchanged']),
    )
  })
})
