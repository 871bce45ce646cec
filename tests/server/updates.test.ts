import { expect, test } from 'vitest'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { DEFAULT_SELECTION, tickedQuestions } from '#machines/choices/teacher/selection.ts'
import { makeQuestion, onEachDatabase } from './support.ts'

const HEADER = 'Question,Answer 1,Answer 2,Correct answer'

onEachDatabase((open) => {
  /** A school with the set Birds, which has three questions. */
  async function openBirds() {
    const { teacher, ...school } = await open()
    const questions = ['Owl', 'Jay', 'Emu'].map((text) => makeQuestion(text, { id: text, advice: 'Look' }))
    await teacher.ok('POST', 'imports', { name: 'Birds', questions })
    const listSets = async () => (await teacher.ok('GET', 'sets')).sets
    return {
      ...school,
      teacher,
      birds: (await listSets()).at(-1).id,
      counts: async () => Object.fromEntries((await listSets()).map(({ name, count }) => [name, count])),
      find: async (id) => (await teacher.ok('GET', 'questions')).find((question) => question.id === id),
      /** Previews a file. `confirm` then imports it as the page does, if no tick is changed. */
      async preview(file, set = '', options = {}) {
        const preview = await teacher.ok('POST', `imports/preview?set=${set}`, file, {
          'content-type': 'text/csv',
        })
        const questions = tickedQuestions({ preview, set, selection: { ...DEFAULT_SELECTION, ...options } })
        return {
          questions: preview.questions,
          changes: preview.questions.map(({ change }) => change),
          confirm: () =>
            teacher.call('POST', 'imports', { questions, ...(set ? { set } : { name: 'File' }) }),
        }
      },
    }
  }
  const COUNTS = { 'Built-in questions': BUILT_IN.length, 'Our own questions': 0, Birds: 3 }

  test('an edited export updates each question in its own set, and the import can be undone', async () => {
    const { teacher, join, birds, counts, find, preview } = await openBirds()
    const before = await teacher.ok('GET', 'questions')
    const exported = await teacher.ok('GET', 'questions.csv')
    const edited = `${exported}Cod,Cod,Yes,No,,,,,1,1,,,,Fish\r\n`
      .replace('Owl,Yes,No,,,,,1', 'Owl,Yes,No,,,,,2')
      .replace(/(Jay,.*)Birds/, '$1Fish')
    const { questions, changes, confirm } = await preview(edited, birds)
    expect(changes).toEqual([...BUILT_IN.map(() => 'unchanged'), 'changed', 'changed', 'unchanged', 'new'])
    expect(questions.at(-4)).toMatchObject({
      stored: { choices: [{ correct: true }, { correct: false }] },
      choices: [{ correct: false }, { correct: true }],
    })
    expect((await confirm()).body).toEqual({ imported: 3 })
    expect(await counts()).toEqual({ ...COUNTS, Birds: 2, Fish: 2 })
    expect((await find('Owl')).choices[1].correct).toBe(true)

    const ann = await join('Ann', 'student', '7A')
    await teacher.ok('PUT', 'classes/sets', { name: '7A', sets: [(await find('Cod')).set] })
    await ann.ok('POST', 'games')
    const last = await teacher.ok('GET', 'imports/last')
    expect(last).toMatchObject({ added: 1, changed: 2 })
    expect(await teacher.ok('DELETE', `imports/last?id=${last.id}`)).toEqual({ undone: 3, kept: 0 })
    expect([await teacher.ok('GET', 'questions'), await counts()]).toEqual([before, COUNTS])
    expect(await teacher.ok('GET', 'imports/last')).toBeNull()
    expect((await ann.ok('GET', 'games/current')).question).toBeNull()
  })

  test('an export that names no sets, or a set that has since been renamed, adds nothing', async () => {
    const { teacher, birds, preview } = await openBirds()
    const exported = await teacher.ok('GET', 'questions.csv')
    await teacher.ok('PUT', `sets/${birds}`, { name: 'Aves' })
    for (const file of [exported, exported.replace(',Set', ',Notes')])
      expect(new Set((await preview(file, birds)).changes)).toEqual(new Set(['unchanged']))
  })

  test.for(['its set', 'a new set'])(
    'a corrected answer with no id is a change, when it is put in %s',
    async (target) => {
      const { birds, counts, find, preview } = await openBirds()
      const jay = target === 'its set' ? 'Yes,Never,1' : 'Yes,No,2'
      const file = `${HEADER}\nOwl,Yes,No,2\nJay,${jay}\nEmu,Yes,No,1`
      const { questions, changes, confirm } = await preview(file, target === 'its set' ? birds : '')
      expect([changes, questions[0].duplicate]).toEqual([['changed', 'changed', 'unchanged'], undefined])
      await confirm()
      expect(await counts()).toEqual(COUNTS)
      expect(await find('Owl')).toMatchObject({
        choices: [{ correct: false }, { correct: true }],
        advice: 'Look',
        difficulty: 1,
      })
    },
  )

  test('a file can be copied into a new set, and an id alone replaces nothing unasked', async () => {
    const { birds, counts, find, preview } = await openBirds()
    const before = await find('Owl')
    await (await preview(`${HEADER}\nOwl,Yes,No,2\nEmu,Yes,No,1`, '', { keepDuplicates: true })).confirm()
    await (await preview(`Id,${HEADER}\nOwl,Other,a,b,1\nTit,Tit,a,b,1`, birds)).confirm()
    expect([await counts(), await find('Owl')]).toEqual([{ ...COUNTS, Birds: 4, File: 2 }, before])
  })

  test('neither an import nor its undoing overwrites a colleague’s work', async () => {
    const { teacher, birds, find, preview } = await openBirds()
    const file = `${HEADER}\nOwl,Yes,No,2\nJay,Yes,No,2`
    const { id: earlier } = await teacher.ok('GET', 'imports/last')
    const stale = await preview(file, birds)
    await teacher.ok('PUT', 'questions/Owl', makeQuestion('Owl', { topic: 'Theirs' }))
    expect((await stale.confirm()).body.code).toBe('changedElsewhere')

    await (await preview(file, birds)).confirm()
    await teacher.ok('PUT', 'questions/Owl', makeQuestion('Theirs again'))
    expect((await teacher.call('DELETE', `imports/last?id=${earlier}`)).body.code).toBe('notLastImport')
    expect(await teacher.ok('DELETE', 'imports/last')).toEqual({ undone: 1, kept: 1 })
    expect([(await find('Owl')).text, (await find('Jay')).choices[0].correct]).toEqual(['Theirs again', true])
  })

  test('a file for a new set leaves alone a question that has the same text and other choices', async () => {
    const { counts, find, preview } = await openBirds()
    const before = await find('Jay')
    const { changes, confirm } = await preview(`${HEADER}\nJay,Yes,Never,1\nTit,a,b,2`)
    expect(changes).toEqual(['new', 'new'])
    await confirm()
    expect([await counts(), await find('Jay')]).toEqual([{ ...COUNTS, File: 2 }, before])
  })

  test.for([
    ['built-in', BUILT_IN[0].id],
    ['Birds', 'Owl'],
  ])('undoing a move does not refill the deleted set %s', async ([name, id]) => {
    const { teacher, find } = await openBirds()
    const { set, version, ...question } = await find(id)
    await teacher.ok('POST', 'imports', {
      questions: [{ ...question, setName: `Not ${name}`, basedOn: version }],
    })
    const moved = await find(id)
    await teacher.ok('DELETE', `sets/${set}`)
    expect(await teacher.ok('DELETE', 'imports/last')).toEqual({ undone: 0, kept: 1 })
    expect(await find(id)).toEqual(moved)
  })

  test('an import follows a set that is renamed after the preview, and is refused if it is deleted', async () => {
    const { teacher, birds, counts, find, preview } = await openBirds()
    const renamed = await preview(`${HEADER},Set\nOwl,Yes,No,2,Birds\nTit,a,b,1,Birds`)
    const deleted = await preview(`${HEADER},Set\nHen,a,b,1,Birds\nAuk,a,b,2,Birds`)
    await teacher.ok('PUT', `sets/${birds}`, { name: 'Aves' })
    await renamed.confirm()
    expect([await counts(), (await find('Owl')).set]).toEqual([
      { ...COUNTS, Birds: undefined, Aves: 4 },
      birds,
    ])
    await teacher.ok('DELETE', `sets/${birds}`)
    expect((await deleted.confirm()).body.code).toBe('changedElsewhere')
  })

  test('the Set column moves most of a set to a new one', async () => {
    const { teacher, birds, counts, preview } = await openBirds()
    const exported = await teacher.ok('GET', `questions.csv?set=${birds}`)
    const { changes, confirm } = await preview(
      exported.replace(/Emu,.*\r\n/, '').replaceAll(',Birds', ',Older only'),
    )
    expect(changes).toEqual(['changed', 'changed'])
    await confirm()
    expect(await counts()).toEqual({ ...COUNTS, Birds: 1, 'Older only': 2 })
  })

  test('other questions can take a set’s former name', async () => {
    const { teacher, birds, counts, preview } = await openBirds()
    await teacher.ok('PUT', `sets/${birds}`, { name: 'Aves' })
    await (await preview(`${HEADER},Set\nHen,a,b,1,Birds\nAuk,a,b,2,Birds`)).confirm()
    expect(await counts()).toEqual({ ...COUNTS, Aves: 3, Birds: 2 })
  })

  test('an older export brings a deleted question back only if it is ticked', async () => {
    const { teacher, birds, counts, preview } = await openBirds()
    const exported = await teacher.ok('GET', `questions.csv?set=${birds}`)
    await teacher.ok('DELETE', 'questions/Jay')
    const { changes, confirm } = await preview(exported.replace('Owl,Yes,No', 'Owl,Yes,Never'))
    expect(changes).toEqual(['changed', 'deleted', 'unchanged'])
    expect((await confirm()).body).toEqual({ imported: 1 })
    expect((await preview(`Id,${HEADER}\nJay,Other,a,b,1\nTit,Tit,a,b,2`)).changes).toEqual(['new', 'new'])

    await teacher.ok('DELETE', `sets/${birds}`)
    const again = await preview(exported, '', { restoreDeleted: true })
    expect(again.changes).toEqual(['deleted', 'deleted', 'deleted'])
    await again.confirm()
    expect(await counts()).toEqual(COUNTS)
  })

  test('a file without ids does not bring a deleted question back unasked', async () => {
    const { teacher, birds, preview } = await openBirds()
    await teacher.ok('DELETE', 'questions/Jay')
    const file = `${HEADER}\nJay,Yes,No,1\nJay,Blue,Red,1`
    expect((await preview(file, birds)).changes).toEqual(['deleted', 'new'])
    expect((await preview(file)).changes).toEqual(['deleted', 'new'])
    expect((await preview(file, 'own')).changes).toEqual(['new', 'new'])
  })

  test('a row that is moved and reworded at once leaves nothing in its old set', async () => {
    const { teacher, counts, find, preview } = await openBirds()
    const exported = await teacher.ok('GET', 'questions.csv')
    const moved = exported.replace(/^(strangers-10,"?)(.*)Built-in questions/m, '$1Year 9: $2Older only')
    expect((await (await preview(moved)).confirm()).body).toEqual({ imported: 1 })
    expect((await find('strangers-10')).text).toMatch(/^Year 9: /)
    expect(await counts()).toEqual({ ...COUNTS, 'Built-in questions': BUILT_IN.length - 1, 'Older only': 1 })
    // Yes and No are the choices of other questions too, so they say nothing about this row.
    expect((await preview(`Id,${HEADER},Set\nJay,Cod,Yes,No,1,Fish`)).changes).toEqual(['new'])
  })

  test('the questions of an import that was undone are new again', async () => {
    const { teacher, birds, preview } = await openBirds()
    const exported = await teacher.ok('GET', `questions.csv?set=${birds}`)
    await teacher.ok('DELETE', 'imports/last')
    expect((await preview(exported)).changes).toEqual(['new', 'new', 'new'])
  })
})
