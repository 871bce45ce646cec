import { expect, test } from 'vitest'
import { onEachDatabase } from '../server/support.ts'
import { HEADER } from './support.ts'

onEachDatabase((open) => {
  async function previewer(path, content) {
    const { teacher } = await open()
    return (query = {}) =>
      teacher.ok('POST', `${path}/preview?${new URLSearchParams(query)}`, content, {
        'content-type': 'text/csv',
      })
  }

  test('the names of the file and of the class reach the reader of a class list', async () => {
    const preview = await previewer('classes', 'Willow Bank\nCy Fox\nAnn Lee')
    expect((await preview()).reading.doubt).toBeUndefined()
    for (const query of [{ fileName: 'Willow Bank.txt' }, { className: 'Willow Bank' }])
      expect((await preview(query)).reading.doubt.about).toBe('title')
  })

  test.each([
    ['a later table', `${HEADER}\nP,x,y,1\nQuestion,A,B,Answer,Correct answer\nQ,x,y,1,2`, 'y'],
    ['a comma', 'Question,A,B,Correct\nWell, is it?,x,y,B', 'y'],
    ['a split', 'Question,Options,Answer\nQ,"Paris, France, Rome, Italy",B', 'Rome, Italy'],
  ])('the answer to a doubt about %s is taken from the query', async (_, content, answer) => {
    const preview = await previewer('imports', content)
    const { questions, reading } = await preview((await preview()).reading.doubt.options.at(-1).change)
    expect(reading.doubt).toBeUndefined()
    expect(questions.at(-1).choices).toContainEqual({ text: answer, correct: true })
  })
})
