import { expect, test, vi } from 'vitest'
import { fromPromise } from 'xstate'
import { cardKeeper } from '#games/choices/admin/cardKeeper.ts'
import { describeNotice, describeTeacherFailure } from '#games/choices/text/describe/teacher.ts'
import { provideTeacher } from '#machines/choices/teacher/provide.ts'
import { tickedQuestions } from '#machines/choices/teacher/selection.ts'
import { connectAs, listener, refusal, settle, start } from './support.ts'

const PUPILS = ['Ann', 'Bo', 'Cy'].map((username) => ({ id: username, username, role: 'student' }))
const TEACHER = { id: 'teacher', username: 'Teacher', role: 'teacher' }
const toCard = ({ username }) => ({ username, password: `${username}’s password` })

/** Drives one chart, which `find` looks up afresh each time. */
const drive = (find) => ({
  state: () => find().getSnapshot().value,
  context: () => find().getSnapshot().context,
  notice: () => describeNotice(find().getSnapshot().context.notice),
  can: (type) => find().getSnapshot().can({ type }),
  child: (id) => drive(() => find().getSnapshot().children[id]),
  async send(type, more) {
    find().send({ type, ...more })
    await settle()
  },
})

/** Opens one of the teacher's pages against a stand-in for the API. */
async function open(page, calls, keeper = listener([])) {
  const api = {
    listQuestions: async () => ({ questions: [], sets: [] }),
    listUsers: async () => PUPILS,
    listAddresses: async () => [],
    findLastImport: async () => ({ lastImport: null, sets: [] }),
    ...calls,
  }
  const game = await start({
    screen: 'admin',
    actors: {
      connect: connectAs(TEACHER),
      logIn: fromPromise(async () => TEACHER),
      teacher: provideTeacher(api, keeper),
    },
  })
  const teacher = drive(() => game.child('teacher'))
  await teacher.send(page.toUpperCase())
  return { game, teacher, page: teacher.child(page) }
}

test('a refused question stays in its form, and a saved one reloads the list', async () => {
  const stored = [{ id: 'old' }]
  const saveQuestion = vi.fn(async ({ draft }) => stored[stored.push(draft) - 1])
  saveQuestion.mockRejectedValueOnce(refusal(400, 'idTaken'))
  const { page } = await open('questions', {
    saveQuestion,
    listQuestions: async () => ({ questions: stored, sets: [] }),
  })
  await page.send('ADD')
  await page.child('form').send('SAVE', { draft: { id: 'old' } })
  expect([page.child('form').context().failure.code, page.context().failure]).toEqual(['idTaken', null])
  await page.child('form').send('SAVE', { draft: { id: 'new' } })
  expect(page.state()).toEqual({ request: 'idle', dialog: 'closed' })
  expect([page.context().questions, page.notice()]).toEqual([[{ id: 'new' }, { id: 'old' }], 'Saved “new”.'])
})

test('a question is deleted only when that is confirmed, and not during another request', async () => {
  let finishExport
  const deleteQuestion = vi.fn(async (question) => question)
  const exportQuestions = () => new Promise((resolve) => (finishExport = resolve))
  const { page } = await open('questions', { deleteQuestion, exportQuestions })
  await page.send('ASK_TO_DELETE', { question: { id: 'kept' } })
  await page.send('CANCEL')
  await page.send('EXPORT')
  await page.send('ASK_TO_DELETE', { question: { id: 'gone', version: 'v' } })
  expect([page.can('CONFIRM'), page.can('RESTORE')]).toEqual([false, false])
  finishExport({ file: 'questions.csv', parts: 3 })
  await settle()
  expect(page.notice()).toBe('Saved as questions.csv and 2 more, each small enough to import.')
  await page.send('CONFIRM')
  expect([deleteQuestion.mock.calls, page.notice()]).toEqual([
    [[{ id: 'gone', version: 'v' }]],
    'Deleted “gone”.',
  ])
})

test('an import takes the ticked questions, and keeps its preview if it fails', async () => {
  const questions = [
    { text: 'new', change: 'new' },
    { text: 'same id', change: 'changed', basedOn: 'v', stored: { text: 'other', choices: [] } },
    { change: 'repeated' },
  ]
  const importQuestions = vi.fn(async (request) => request.questions.length)
  importQuestions.mockRejectedValueOnce(refusal(507, 'diskFull'))
  const { page } = await open('import', {
    previewFile: async () => ({ questions, reading: {}, sets: [{ name: 'quiz' }] }),
    importQuestions,
  })
  await page.send('READ', { file: { name: 'Quiz.csv' } })
  await page.send('TICK', { index: 0, isTicked: false })
  expect(page.can('IMPORT')).toBe(false)
  await page.send('TOGGLE', { option: 'updateById' })
  await page.send('IMPORT')
  expect([page.state(), page.context().failure.code]).toEqual([{ previewing: 'choosing' }, 'diskFull'])
  await page.send('IMPORT')
  const [[first], [second]] = importQuestions.mock.calls
  expect(first).toMatchObject({ questions: [{ text: 'same id', basedOn: 'v' }], target: { name: 'Quiz 2' } })
  expect(second).toEqual(first)
  expect([page.state(), page.notice()]).toEqual([{ empty: 'idle' }, 'Imported 1 question.'])
})

test('an import that a colleague has outdated is previewed again, and the last one is undone when confirmed', async () => {
  const previewFile = vi.fn(async () => ({ questions: [{ change: 'new' }], sets: [], reading: {} }))
  const undoImport = vi.fn(async () => ({ undone: 2, kept: 1 }))
  const { page } = await open('import', {
    previewFile,
    undoImport,
    importQuestions: () => Promise.reject(refusal(409, 'changedElsewhere')),
    findLastImport: async () => ({ lastImport: undoImport.mock.calls.length ? null : { id: 7 }, sets: [] }),
  })
  for (const type of ['ASK_TO_UNDO', 'CANCEL', 'ASK_TO_UNDO', 'CONFIRM']) await page.send(type)
  expect([undoImport.mock.calls, page.can('ASK_TO_UNDO')]).toEqual([[[7]], false])
  expect(page.notice()).toBe('The import is undone, except for 1 question that has changed since.')
  await page.send('READ', { file: { name: 'Quiz.csv' } })
  await page.send('IMPORT')
  expect([previewFile.mock.calls.length, page.context().failure.code]).toEqual([2, 'changedElsewhere'])
})

test('a list that was read differently is shown first, and its cards arrive after the teacher has left', async () => {
  let finishClass
  const createClass = vi.fn(() => new Promise((resolve) => (finishClass = resolve)))
  const readNames = async () => ({
    names: ['Ann', 'Bo'],
    origins: ['1', '2'],
    skipped: [],
    warnings: [],
    reading: {},
  })
  const { game, page } = await open('pupils', { readNames, createClass })
  const form = page.child('form')
  await form.send('OPEN')
  await form.send('EDIT', { fields: { name: '7B', list: 'Ann, Bo' } })
  await form.send('CREATE')
  expect([form.state(), form.context().rows]).toMatchObject(['editing', [{ name: 'Ann' }, { name: 'Bo' }]])
  await form.send('EDIT', { fields: { rows: ['Ann', '', 'Smith, Bo'].map((name) => ({ name })) } })
  await form.send('CREATE')
  expect(createClass.mock.calls).toMatchObject([[{ name: '7B', pupils: ['Ann', 'Smith, Bo'] }]])

  await game.send('MENU')
  finishClass({ cards: [toCard(PUPILS[0])], existing: ['Bo'] })
  await settle()
  expect([form.state(), page.context().cards]).toEqual([
    'closed',
    [{ ...toCard(PUPILS[0]), className: '7B' }],
  ])
  expect(page.notice()).toMatch(/^Added 1 pupil\. Already enrolled: Bo\.$/)
})

test('nothing is imported or enrolled while a doubt is unanswered', async () => {
  const notes = ({ corrections }) => ({
    reading: corrections.encoding ? {} : { doubt: { about: 'encoding' } },
  })
  const { teacher, page } = await open('import', {
    previewFile: async (request) => ({ questions: [{ change: 'new' }], sets: [], ...notes(request) }),
    readNames: async (request) => ({ names: ['Ann'], origins: ['1'], warnings: [], ...notes(request) }),
  })
  async function expectToWait(chart, type) {
    await chart.send('READ', { file: { name: 'File.csv' } })
    expect(chart.can(type)).toBe(false)
    await chart.send('CORRECT', { change: { encoding: 'windows-1250' } })
    expect(chart.can(type)).toBe(true)
  }
  await expectToWait(page, 'IMPORT')
  await teacher.send('PUPILS')
  const form = teacher.child('pupils').child('form')
  await form.send('OPEN')
  await expectToWait(form, 'CREATE')
})

test('a typed list is shown before any account is made, and is read again if the class takes its first name', async () => {
  const names = ['Willow Bank', 'Ann Lee']
  const readNames = vi.fn(async () => ({ names, origins: names, skipped: [], warnings: [], reading: {} }))
  const createClass = vi.fn(async () => ({ cards: [], existing: [] }))
  const form = (await open('pupils', { readNames, createClass })).page.child('form')
  await form.send('OPEN')
  await form.send('EDIT', { fields: { name: '7B', list: names.join('\n') } })
  await form.send('CREATE')
  expect([form.state(), form.context().rows.length]).toEqual(['editing', 2])

  await form.send('EDIT', { fields: { name: 'Willow bank' } })
  await form.send('CREATE')
  expect(readNames.mock.calls.map(([{ labels }]) => labels.className)).toEqual(['7B', 'Willow bank'])
  expect(createClass).not.toHaveBeenCalled()

  await form.send('EDIT', { fields: { rows: form.context().rows.slice(1) } })
  await form.send('CREATE')
  expect(createClass.mock.calls).toMatchObject([[{ pupils: ['Ann Lee'] }]])
})

test('retyped, removed and added pupils outlast a correction, but not another file', async () => {
  const classes = { '7A': ['Ann', 'Bo', 'Cy'], '7B': ['Di'] }
  async function readNames({ corrections }) {
    const names = classes[corrections.class] ?? Object.values(classes).flat()
    return { names, origins: names, skipped: [], warnings: [], reading: {} }
  }
  const form = (await open('pupils', { readNames })).page.child('form')
  const names = () => form.context().rows.map(({ name }) => name)
  await form.send('OPEN')
  await form.send('READ', { file: {} })
  const [ann, , ...others] = form.context().rows
  await form.send('EDIT', { fields: { rows: [{ ...ann, name: 'Annie' }, ...others, { name: 'Ed' }] } })
  await form.send('CORRECT', { change: { class: '7B' } })
  expect(names()).toEqual(['Di', 'Ed'])
  await form.send('CORRECT', { change: { class: '7A' } })
  expect(names()).toEqual(['Annie', 'Cy', 'Ed'])
  await form.send('READ', { file: {} })
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Di'])
})

test('a class is named after the one that is picked from its list, whatever was picked before', async () => {
  const reading = { table: { classes: ['9A', '9B'] } }
  const readNames = async () => ({ names: ['Ann'], origins: ['1'], skipped: [], warnings: [], reading })
  const form = (await open('pupils', { readNames })).page.child('form')
  async function nameAfter(...changes) {
    for (const change of changes) await form.send('CORRECT', { change })
    return form.context().name
  }
  await form.send('OPEN')
  await form.send('READ', { file: {} })
  for (const between of [{ class: undefined }, { class: '' }, { encoding: 'utf-8' }])
    expect(await nameAfter({ class: '9A' }, between, { class: '9B' })).toBe('9B')
  await form.send('READ', { file: {} })
  expect(await nameAfter()).toBe('')
  await form.send('EDIT', { fields: { name: '9a' } })
  expect(await nameAfter({ class: '9B' }, { class: '' })).toBe('')
  await form.send('EDIT', { fields: { name: 'Owls' } })
  expect(await nameAfter({ class: '9B' })).toBe('Owls')
})

test('ticks follow their questions through corrections, but never replace a question unasked', async () => {
  const [one, two, three] = [1, 2, 3].map((line) => ({ line, id: line, text: `Caf? ${line}`, change: 'new' }))
  const previewFile = vi.fn()
  const { page } = await open('import', { previewFile })
  async function reread(type, event, questions) {
    previewFile.mockResolvedValueOnce({ questions, sets: [] })
    await page.send(type, event)
    return tickedQuestions(page.context()).map(({ id }) => id)
  }
  await reread('READ', { file: { name: 'Quiz.csv' } }, [two, three])
  await page.send('TICK', { index: 0, isTicked: false })
  await page.send('TICK', { index: 1, isTicked: true })
  await reread('CORRECT', { change: { columns: [] } }, [])
  const decoded = [one, { ...two, text: 'Café 2' }, three]
  expect(await reread('CORRECT', { change: { encoding: 'windows-1252' } }, decoded)).toEqual([1, 3])
  expect(
    await reread('CHOOSE_SET', { set: 'own' }, [
      one,
      two,
      { ...three, change: 'changed', basedOn: 'v', stored: { text: 'Other', choices: [] } },
    ]),
  ).toEqual([1])
  expect(await reread('CORRECT', { change: { sheet: 'Other' } }, [{ ...two, text: 'Else' }])).toEqual([2])
  expect(await reread('READ', { file: { name: 'Next.csv' } }, [one, two])).toEqual([1, 2])
})

test('a reset that fails part of the way keeps the cards that it made, and a removal takes its card', async () => {
  const resetPassword = async (user) =>
    user === PUPILS[2] ? Promise.reject(refusal(500, 'serverError')) : toCard(user)
  const { page } = await open('pupils', { resetPassword, removeUser: async () => undefined })
  await page.send('ASK_TO_RESET', { users: PUPILS })
  await page.send('CONFIRM')
  expect(page.context()).toMatchObject({
    cards: PUPILS.slice(0, 2).map(toCard),
    failure: { code: 'serverError' },
  })
  await page.send('ASK_TO_REMOVE', { users: PUPILS.slice(1) })
  await page.send('CONFIRM')
  expect(page.context()).toMatchObject({ users: [PUPILS[0]], cards: [toCard(PUPILS[0])], failure: null })
  expect(page.notice()).toBe('Removed 2 pupils.')
})

test('an expired login stops the pages, and the same teacher gets the cards back', async () => {
  const calls = {
    resetPassword: async (user) => toCard(user),
    readNames: () => Promise.reject(refusal(401, 'notLoggedIn')),
  }
  const { game, page } = await open('pupils', calls, cardKeeper)
  await page.send('ASK_TO_RESET', { users: [PUPILS[0]] })
  await page.send('CONFIRM')
  expect(page.notice()).toBe('New password for Ann.')
  expect(JSON.stringify(game.context())).not.toContain('password')
  await page.child('form').send('OPEN')
  await page.child('form').send('READ')
  expect([game.state(), game.child('teacher')]).toEqual(['login', undefined])

  await game.send('LOG_IN')
  await game.send('ADMIN')
  expect(page.context().cards).toEqual([toCard(PUPILS[0])])
})

test('the report is about the class chosen last, and still offers every class', async () => {
  const pupils = [{ className: '7A' }, { className: '7B' }]
  let finishSlowReport
  const fetchReport = async (className) => {
    if (className === '7A') await new Promise((resolve) => (finishSlowReport = resolve))
    return { pupils: pupils.filter((pupil) => pupil.className.startsWith(className)) }
  }
  const { page } = await open('report', { fetchReport, clearScores: async () => undefined })
  await page.send('CHOOSE_CLASS', { className: '7A' })
  await page.send('CHOOSE_CLASS', { className: '7B' })
  finishSlowReport()
  await settle()
  expect(page.context()).toMatchObject({ report: { pupils: [pupils[1]] }, classNames: ['7A', '7B'] })
  await page.send('ASK_TO_CLEAR')
  await page.send('CONFIRM')
  expect(page.notice()).toBe('The top ten is empty.')
})

test('the report refreshes itself, and a class that fails to load shows no other’s figures', async () => {
  const fetchReport = vi.fn(async () => ({ pupils: [] }))
  const { game, page } = await open('report', { fetchReport })
  fetchReport.mockResolvedValueOnce({ pupils: [{ className: '7A' }] })
  game.clock.increment(10_000)
  await settle()
  expect(page.context().report.pupils).toHaveLength(1)
  fetchReport.mockRejectedValueOnce(refusal(500, 'serverError'))
  await page.send('CHOOSE_CLASS', { className: '7B' })
  expect(page.context()).toMatchObject({ report: null, failure: { code: 'serverError' } })
})

test('quick ticks of sets all reach the server in order, and stay ticked meanwhile', async () => {
  const stored = { sets: [], classes: [{ name: '7A', sets: null }] }
  const replies = []
  async function changeSets({ choice }) {
    await new Promise((resolve) => replies.push(resolve))
    stored.classes = [choice]
  }
  const { page } = await open('sets', { listSets: async () => ({ ...stored }), changeSets })
  for (const sets of [['a'], ['a', 'b']])
    await page.send('CHANGE', { change: { kind: 'choose', choice: { name: '7A', sets } } })
  for (const index of [0, 1]) {
    replies[index]()
    await settle()
    expect(page.context().list.classes[0].sets).toEqual(['a', 'b'])
  }
  expect(stored.classes[0].sets).toEqual(['a', 'b'])
})

test.each([
  ['choices.1.text', 'Choice 2 must not be empty.'],
  ['text', 'Text must not be empty.'],
  ['pupils.3', 'Pupil 4 must not be empty.'],
])('a refusal of the field %s reads "%s"', (field, sentence) => {
  expect(describeTeacherFailure({ code: 'empty', values: { field }, status: 400 })).toBe(sentence)
})
