import Connection from 'libsql'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { sqliteFile } from '#server/classroom/database/location.ts'
import { newFolder } from '../cli/support.ts'

test('a database of the first version opens whole', async () => {
  const folder = newFolder()
  const connection = new Connection(sqliteFile(folder))
  connection.exec(readFileSync('tests/fixtures/classroom-v1.sql', 'utf8'))
  connection.close()
  const server = await startClassroom(folder)
  onTestFinished(() => server.stop())

  const teacher = await logIn(() => server.url, TEACHER)
  expect(await teacher('GET', 'questions')).toMatchObject([
    { id: 'link', text: 'A stranger sends you a link.' },
  ])
  expect((await teacher('GET', 'sets')).sets).toMatchObject([
    { id: 'built-in', count: 0 },
    { id: 'own', count: 1 },
  ])
  expect(await teacher('GET', 'scores')).toEqual([{ position: 1, username: 'Zoë', score: 4 }])
  expect((await teacher('GET', 'report')).questions).toMatchObject([
    { name: 'A stranger sends a link.', answers: 4, right: 4, isRetired: true },
  ])

  const pupil = await logIn(() => server.url, { username: 'zoë', password: 'sunny-otter-47' })
  const { id, question, advice } = await pupil('GET', 'games/current')
  expect(advice).toBe('Who is it from?')
  const choice = question.choices.findIndex(({ text }) => text === 'Leave it')
  expect(await pupil('POST', `games/${id}/answers`, { turn: 0, choice })).toMatchObject({ reputation: 65 })

  const zoe = (await teacher('GET', 'users')).find(({ username }) => username === 'Zoë')
  await teacher('PUT', `users/${zoe.id}`, { username: 'Zo' })
  await teacher('PUT', 'classes/name', { name: zoe.className, newName: 'Owls' })
  expect(await teacher('POST', 'classes', { name: 'Owls', pupils: ['Zoë'] })).toEqual({
    cards: [],
    existing: ['Zo'],
  })
})
