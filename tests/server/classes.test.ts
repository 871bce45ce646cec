import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { BankCache } from '#server/classroom/bank/cache.ts'
import { MIGRATIONS } from '#server/classroom/database/migrations.ts'
import { makeQuestion, onEachDatabase } from './support.ts'

onEachDatabase((open) => {
  /** Ann is alone in 7A, which plays one question. Bo's class, 7B, plays everything. */
  async function openClasses() {
    const school = await open()
    const { teacher, join } = school
    const [ann, bo] = [await join('Ann', 'student', '7A'), await join('Bo', 'student', '7B')]
    await teacher.ok('POST', 'questions', makeQuestion('Gentle'))
    await teacher.ok('PUT', 'classes/sets', { name: '7A', sets: ['own'] })
    const classes = async () =>
      Object.fromEntries(
        (await teacher.ok('GET', 'sets')).classes.slice(1).map(({ name, sets }) => [name, sets]),
      )
    return { ...school, ann, bo, classes }
  }

  test('a renamed class keeps its sets, leaves none behind, and cannot take another’s name', async () => {
    const { teacher, ann, join, classes, db } = await openClasses()
    const rename = (name, newName) => teacher.call('PUT', 'classes/name', { name, newName })
    expect((await rename('7A', '7b')).body).toMatchObject({ code: 'classNameTaken', field: 'newName' })
    await rename('7a', '8a')
    await rename('8a', '8A')
    expect((await rename('7A', '9A')).status).toBe(404)
    expect((await ann.ok('POST', 'games')).question.text).toBe('Gentle')
    // This is all that a request of Ann's has to go on if it began before the class was renamed.
    expect(await new BankCache(db).playedBy(ann.id)).toHaveLength(1)

    await join('Cy', 'student', '7A')
    await join('Di', 'student', '8a')
    expect(await classes()).toEqual({ '7A': null, '7B': null, '8A': ['own'] })
  })

  test('a moved pupil plays the new class’s sets, and a class that the move makes starts with the old one’s', async () => {
    const { teacher, ann, bo, classes } = await openClasses()
    const game = await bo.ok('POST', 'games')
    expect(await teacher.ok('PUT', `users/${bo.id}`, { className: '7a' })).toMatchObject({
      username: 'Bo',
      className: '7A',
    })
    expect(await bo.ok('GET', 'games/current')).toMatchObject({ id: game.id, question: { text: 'Gentle' } })
    await teacher.ok('PUT', `users/${ann.id}`, { className: '7C' })
    expect(await classes()).toEqual({ '7A': ['own'], '7C': ['own'] })
  })

  test.for([
    ['removed', 'DELETE', undefined],
    ['moved', 'PUT', { className: '7B' }],
  ])('a new class inherits nothing from one whose last pupil was %s', async ([, method, body]) => {
    const { teacher, ann, classes } = await openClasses()
    await teacher.ok(method, `users/${ann.id}`, body)
    await teacher.ok('POST', 'classes', { name: '7A', pupils: ['Cy'] })
    expect(await classes()).toEqual({ '7A': null, '7B': null })
  })

  test('a list that is pasted again asks about pupils who were renamed, moved or share a name', async () => {
    const { teacher, ann, bo, join } = await openClasses()
    const [sam, cy] = [await join('Sam', 'student', '7A'), await join('Cy', 'student', '7A')]
    await teacher.ok('PUT', `users/${ann.id}`, { username: 'Annie' })
    await teacher.ok('PUT', `users/${cy.id}`, { className: bo.className })
    await teacher.ok('PUT', 'classes/name', { name: '7A', newName: '8A' })
    const paste = (isSamePupil) =>
      teacher.call('POST', 'classes', { name: '8A', pupils: ['Ann', 'Sam', 'Cy', 'Di'], isSamePupil })

    const asked = await paste({ [ann.id]: true })
    expect([asked.status, asked.body.values.namesakes]).toEqual([
      409,
      [
        { name: 'Ann', id: ann.id, username: 'Annie', className: '8A' },
        { name: 'Sam', id: sam.id, username: 'Sam', className: '8A' },
        { name: 'Cy', id: cy.id, username: 'Cy', className: '7B' },
      ],
    ])
    expect((await paste({ [ann.id]: true, [sam.id]: false, [cy.id]: true })).body).toMatchObject({
      cards: [{ username: 'Sam 2' }, { username: 'Di' }],
      existing: ['Annie', 'Cy'],
    })
    expect((await paste()).body.cards).toEqual([])
  })

  test('a list that is pasted under its class’s earlier name asks about its pupils', async () => {
    const { teacher } = await open()
    const paste = (name, pupils, isSamePupil = {}) =>
      teacher.call('POST', 'classes', { name, pupils, isSamePupil })
    await paste('9A', ['Ann Lee', 'Bo Ray'])
    await teacher.ok('PUT', 'classes/name', { name: '9A', newName: '9 Ash' })

    const list = ['Ann Lee', 'Bo Ray', 'Cy Fox']
    const { namesakes } = (await paste('9A', list)).body.values
    expect(namesakes).toMatchObject([
      { username: 'Ann Lee', className: '9 Ash' },
      { username: 'Bo Ray', className: '9 Ash' },
    ])
    const answers = Object.fromEntries(namesakes.map(({ id }) => [id, true]))
    expect((await paste('9A', list, answers)).body.cards).toMatchObject([{ username: 'Cy Fox' }])
    // One shared name does not make two classes the same.
    expect((await paste('9B', ['Ann Lee', 'Di Orr'])).body.cards).toHaveLength(2)
  })

  test('a page that still lists a renamed class cannot put a pupil in it', async () => {
    const { teacher, ann, classes } = await openClasses()
    await teacher.ok('PUT', 'classes/name', { name: '7B', newName: 'Owls' })
    const before = await classes()
    const enrol = (name) => teacher.call('POST', 'classes', { name, pupils: ['Cy'], classExists: true })
    const move = (className) => teacher.call('PUT', `users/${ann.id}`, { className, classExists: true })
    expect([(await enrol('7B')).body.code, (await move('7B')).body.code]).toEqual([
      'noSuchClass',
      'noSuchClass',
    ])
    expect(await classes()).toEqual(before)
    expect([(await enrol('owls')).status, (await move('owls')).status]).toEqual([200, 200])
  })

  test('the third migration keeps each class’s sets, and drops those of a removed class', async () => {
    const { teacher, ann, db, count } = await openClasses()
    await teacher.ok('PUT', 'classes/sets', { name: 'Removed', sets: [] })
    await teacher.ok('DELETE', 'questions/scams-1')
    for (const column of ['class_key', 'listed_name', 'listed_class'])
      await sql`alter table users drop column ${sql.ref(column)}`.execute(db)
    await sql`drop table last_import`.execute(db)
    await sql`alter table sets drop column former_names`.execute(db)
    await sql`alter table questions drop column deleted_id`.execute(db)
    await sql`alter table bank drop column stamp`.execute(db)
    await MIGRATIONS['003-classes'].up(db)
    expect(await db.selectFrom('questions').select('deleted_id').execute()).toContainEqual({
      deleted_id: 'scams-1',
    })
    expect(await count('class_sets')).toBe(1)
    expect((await ann.ok('POST', 'games')).question.text).toBe('Gentle')
  })
})
