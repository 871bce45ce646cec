import { expect, test as base } from '@playwright/test'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addTeacher, enrol, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { headlessLaunchOptions } from '#scripts/chromium.ts'
import { App } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { answer, goOn, showsGauges, situation } from './support/choices.ts'
import { expectLargeEnough } from './support/sizes.ts'

const test = base.extend({
  /** `visit` opens a browser of its own. Under the name school.test the page is insecure, as on a school network. */
  school: async ({ browser }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'crosshatch-'))
    let server = await startClassroom(folder)
    const { port } = new URL(server.url)
    const [faults, contexts] = [[], []]
    await use({
      folder,
      url: () => server.url,
      kill: () => server.stop('SIGKILL'),
      restart: async () => (server = await startClassroom(folder, { port })),
      async visit(host = 'localhost') {
        const context = await browser.newContext({ viewport: { width: 1440, height: 900 } })
        contexts.push(context.on('weberror', (error) => faults.push(error.error().message)))
        const app = new App(await context.newPage(), `http://${host}:${port}/`)
        await app.page.goto(`${app.url}class`)
        return app
      },
    })
    await Promise.all(contexts.map((context) => context.close()))
    await server.stop()
    rmSync(folder, { recursive: true })
    expect(faults).toEqual([])
  },
})

test.use({
  launchOptions: {
    ...headlessLaunchOptions(),
    args: ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'],
  },
})

async function enter({ page, button }, { username, password }) {
  await page.getByLabel('Username').fill(username)
  await page.getByLabel('Password').fill(password)
  await button('Log in').click()
}

async function expectUsable(page, screen) {
  await expectAccessible(page, screen)
  await expectLargeEnough(page, screen)
}

const QUIZ = [
  'My quiz',
  'Question;Answer 1;Answer 2;Answer 3;Correct answer;Topic;Difficulty',
  '<b>Open it?</b>;Yes;No;Later;2;=Scams;3',
  'Broken;a;b;c;1,2;;',
].join('\r\n')

test('a teacher and a pupil go from first start to the report, over plain http', async ({ school }) => {
  test.slow()
  const teacher = await school.visit()
  const { page } = teacher
  await expect(page.getByText('no teacher yet')).toBeVisible()
  await expect(page.getByText('Only pupils can log in here')).toBeHidden()
  addTeacher(school.folder)
  await enter(teacher, { ...TEACHER, password: 'wrong' })
  await expect(teacher.alert).toContainText('do not match')
  await expectUsable(page, 'login')
  await enter(teacher, TEACHER)
  await teacher.button('Admin').click()

  await page.getByRole('searchbox').fill('scams-12')
  await expect(page.locator('.question-summary')).toHaveText([/Reputation \+15, Virus −15/])
  await expectUsable(page, 'questions')
  await teacher.button('Add question').click()
  await page.getByLabel('Situation').fill('Is this mine?')
  for (const number of [1, 2])
    await page.getByRole('textbox', { name: `Choice ${number}` }).fill(`Answer ${number}`)
  await page.getByLabel('Id (optional)').fill('scams-1')
  await teacher.button('Save').click()
  await expect(teacher.alert).toContainText('“scams-1” belongs to another question')
  await expectUsable(page, 'question form')
  await page.getByLabel('Id (optional)').fill('mine')
  await teacher.button('Save').click()
  await expect(teacher.dialog).toBeHidden()
  await page.getByRole('searchbox').fill('is this MINE?')
  await teacher.button('Edit mine').click()
  await page.getByLabel('Choice 2 is right').check()
  await teacher.button('Save').click()
  await expect(page.locator('.question-summary')).toContainText(['✓ Answer 2'])
  await teacher.button('Delete mine').click()
  await teacher.button('Delete question').click()
  await expect(teacher.status).toHaveText('Deleted “mine”.')

  await teacher.button('Import').click()
  await page.locator('[type=file]').setInputFiles({
    name: 'quiz.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\ufeff${QUIZ}`, 'utf16le'),
  })
  await expect(page.getByText('Line 4:')).toBeVisible()
  await expectUsable(page, 'preview')
  await teacher.button('Yes, keep them').click()
  await teacher.button('Import 1 question').click()
  await expect(teacher.status).toHaveText('Imported 1 question.')

  await teacher.button('Pupils').click()
  await teacher.button('New class').click()
  await page.getByLabel('Class name').fill('7B')
  await page.getByLabel('Names, one on each line').fill('Ann, Bo, Cy')
  await teacher.button('Check names').click()
  await expect(page.getByRole('textbox', { name: 'Pupil 3' })).toHaveValue('Cy')
  await expectUsable(page, 'names')
  await teacher.button('Create class').click()
  const cards = page.locator('.login-cards li')
  await expect(cards).toContainText(['class 7B', 'class 7B', 'class 7B'])
  await expectUsable(page, 'cards')
  await page.emulateMedia({ media: 'print' })
  expect(await page.locator('body').innerText()).toBe(await page.locator('.login-cards').innerText())
  await page.emulateMedia({ media: 'screen' })
  const password = await cards.first().locator('bdi').last().textContent()
  await teacher.button('Back').click()
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull()
  await page.evaluate(() => (location.hash = '#/wheel'))
  await expect(teacher.button('Spin')).toBeVisible()
  await page.goBack()
  await teacher.button('Admin').click()
  await teacher.button('Pupils').click()
  await teacher.button('Done with the cards').click()
  await teacher.button('Discard cards').click()
  await teacher.button('Sets').click()
  await page.getByRole('group', { name: '7B' }).getByLabel('Built-in questions').uncheck()
  await expect(teacher.status).toHaveText('Saved.')
  await expectUsable(page, 'sets')

  const pupil = await school.visit('school.test')
  expect(await pupil.page.evaluate(() => isSecureContext)).toBe(false)
  await expect(pupil.page.getByLabel('Password')).toHaveAccessibleDescription(/Only pupils can log in here/)
  const sent = []
  pupil.page.on('request', (request) => sent.push(request.postData()))
  await enter(pupil, TEACHER)
  await expect(pupil.alert).toContainText('A teacher cannot log in over this connection')
  expect(sent.filter(Boolean)).toEqual([JSON.stringify({ username: TEACHER.username })])
  await expectUsable(pupil.page, 'login for pupils only')
  await enter(pupil, { username: ' ANN ', password })
  await expect(pupil.page.locator('.terminal button')).toHaveText(['Play', 'Scores', 'Log out'])
  await pupil.button('Play').click()
  for (const choice of ['No', 'Yes', 'No', 'No', 'No', 'No']) {
    await expect(situation(pupil.page)).toHaveText('<b>Open it?</b>')
    await pupil.button(choice).click()
    await goOn(pupil)
  }
  await pupil.page.clock.install()
  await pupil.button('Scores').click()
  await expect(pupil.page.getByRole('row').last()).toHaveText(/1\s*Ann\s*6/)

  await teacher.button('Report').click()
  await expect(page.getByRole('row', { name: '5/6 83%' })).toHaveText([/=Scams/, /Ann/, /<b>Open it/])
  await expectUsable(page, 'report')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    teacher.button('Export report').click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/'=Scams"?,,6,5,83/)

  await teacher.button('Pupils').click()
  await teacher.button('Remove Ann').click()
  await teacher.button('Remove for good').click()
  await expect(teacher.status).toHaveText('Removed Ann.')
  // The pupil finds out when the top ten next refreshes.
  await pupil.page.clock.fastForward(5000)
  await pupil.isIn('login')
  await page.goBack()
  await teacher.isIn('inside.menu')
})

async function openAdmin(school, page) {
  addTeacher(school.folder)
  const teacher = await school.visit()
  await enter(teacher, TEACHER)
  await teacher.button('Admin').click()
  await teacher.button(page).click()
  return teacher
}

const chooseFile = (page, buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'file.csv', mimeType: 'text/csv', buffer })

/** The server does what the next such request asks, but its reply never arrives. */
const loseReply = (page, school, path) =>
  page.route(
    (url) => url.pathname === `/api/${path}` && url.search === '',
    async (route) => {
      const headers = { ...(await route.request().allHeaders()), origin: new URL(school.url()).origin }
      delete headers.host
      expect((await route.fetch({ url: `${school.url()}api/${path}`, headers })).status()).toBe(200)
      await route.abort()
    },
    { times: 1 },
  )

test('a teacher corrects how her files are read, and the result follows', async ({ school }) => {
  const teacher = await openAdmin(school, 'Import')
  const { page } = teacher
  await chooseFile(page, Buffer.from('Klíc;Otázka;X;Y\n1;Co je \xe8erné?;Sníh;Uhlí', 'latin1'))
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('not Unicode')
  const doubt = page.getByRole('group', { name: 'Which of these is spelt correctly?' })
  await expect(doubt).toContainText('Co je černé?')
  await teacher.button('Central European (windows-1250)').click()
  await expect(doubt).toBeHidden()
  for (const [index, label] of ['Correct answer', 'Question', 'Answer 1', 'Answer 2'].entries())
    await page.getByLabel(`Column ${index + 1}`).selectOption({ label })
  await expect(page.locator('.question-summary')).toContainText(/Co je černé\?.*✓ Sníh/)
  await page.getByLabel('Correct answer is given as').selectOption('Position, from 0')
  await expect(page.locator('.question-summary')).toContainText('✓ Uhlí')
  await teacher.button('Import 1 question').click()
  await expect(teacher.status).toHaveText('Imported 1 question.')
  await teacher.button('Sets').click()
  await teacher.button('Delete file').click()
  await teacher.button('Delete 1 question').click()
  await expect(teacher.status).toHaveText('Deleted “file”.')

  await teacher.button('Pupils').click()
  await teacher.button('New class').click()
  await chooseFile(page, Buffer.from('Name,Class\n"De Souza, Mary Jane",7A\nBo,7B\nCy,7A'))
  await page.getByLabel('Take pupils from').selectOption('7A')
  await expect(teacher.dialog.getByRole('status')).toContainText('Found 2 names')
  await page.getByRole('textbox', { name: 'Pupil 2' }).fill('Smith, John')
  await loseReply(page, school, 'classes')
  await teacher.button('Create class').click()
  await expect(teacher.alert).toContainText('cannot be reached')
  await teacher.button('Create class').click()
  const cards = page.locator('.login-cards li')
  await expect(cards).toContainText([/class 7A.*De Souza, Mary Jane/, /Smith, John/])

  await teacher.button('Rename or move Smith, John').click()
  await page.getByLabel('Username').fill('John')
  await teacher.button('Save').click()
  await expect(cards.last().locator('bdi').first()).toHaveText('John')
  const password = await cards.last().locator('bdi').last().textContent()
  await logIn(school.url, { username: 'John', password })
  await teacher.button('Add a teacher').click()
  await page.getByLabel('Username').fill('Mx Oak')
  await page.getByLabel('Password', { exact: true }).fill(TEACHER.password)
  await teacher.button('Save').click()
  await expect(teacher.button('Remove Mx Oak')).toBeVisible()

  await teacher.button('Back').click()
  await teacher.button('Log out').click()
  await expect(teacher.alert).toContainText('login cards')
  await Promise.all([page.waitForEvent('load'), teacher.button('Erase them and leave').click()])
  await teacher.isIn('login')
})

test('a question survives a slip, an expired login, a lost reply and another teacher’s edit', async ({
  school,
}) => {
  const teacher = await openAdmin(school, 'Add question')
  const { page } = teacher
  // Until the list has loaded, one of its own requests could be the first to meet the expired login.
  await expect(page.locator('.question-summary').first()).toBeAttached()
  await page.getByLabel('Situation').fill('Half written')
  for (const number of [1, 2])
    await page.getByRole('textbox', { name: `Choice ${number}` }).fill(`No. ${number}`)
  await teacher.press('Escape')
  await teacher.button('Keep writing').click()
  await page.context().clearCookies()
  await teacher.button('Save').click()
  await enter(teacher, TEACHER)
  await teacher.button('Admin').click()
  await teacher.button('Add question').click()
  await expect(page.getByLabel('Situation')).toHaveValue('Half written')

  await loseReply(page, school, 'questions')
  await teacher.button('Save').click()
  await expect(teacher.alert).toContainText('cannot be reached')
  await teacher.button('Save').click()
  await expect(teacher.dialog).toBeHidden()
  const other = await logIn(school.url, TEACHER)
  const stored = (await other('GET', 'questions')).filter(({ text }) => text === 'Half written')
  expect(stored).toHaveLength(1)

  await teacher.button(`Edit ${stored[0].id}`).click()
  await other('PUT', `questions/${stored[0].id}`, { ...stored[0], text: 'Theirs', set: 'built-in' })
  await page.getByLabel('Situation').fill('Mine')
  await teacher.button('Save').click()
  await expect(teacher.dialog.locator('.question-summary')).toContainText('Theirs')
  await teacher.button('Replace theirs with mine').click()
  await expect(page.locator('.question-summary').first()).toContainText('Mine')
  await expect(page.locator('.question-summary').first()).toContainText('Built-in questions')

  await teacher.button(`Edit ${stored[0].id}`).click()
  await page.getByLabel('Situation').fill('My draft')
  await page.context().clearCookies()
  await teacher.button('Save').click()
  await other('PUT', `questions/${stored[0].id}`, { ...stored[0], text: 'Theirs again' })
  await enter(teacher, TEACHER)
  await teacher.button('Admin').click()
  await teacher.button(`Edit ${stored[0].id}`).click()
  await teacher.button('Save').click()
  await expect(teacher.dialog.locator('.question-summary')).toContainText('Theirs again')
  await teacher.button('Replace theirs with mine').click()
  await teacher.button('Add question').click()
  await expect(page.getByLabel('Situation')).toHaveValue('')
})

test('a teacher updates a question from a file, undoes that, and keeps a class in order', async ({
  school,
}) => {
  const teacher = await openAdmin(school, 'Import')
  const { page } = teacher
  const other = await logIn(school.url, TEACHER)
  const quiz = (answer) => Buffer.from(`Question,Answer 1,Answer 2,Correct answer\nOpen it?,Yes,No,${answer}`)
  for (const answer of [1, 2]) {
    await chooseFile(page, quiz(answer))
    await expect(page.locator('.question-summary')).toContainText([/✓ Yes/, /✓ No/].slice(0, answer))
    await expectUsable(page, 'changes')
    await teacher.button('Import 1 question').click()
    await expect(teacher.status).toHaveText('Imported 1 question.')
  }
  await teacher.button('Undo the last import').click()
  await teacher.button('Undo import').click()
  await expect(teacher.status).toHaveText('The import is undone.')

  await other('POST', 'classes', { name: '7A', pupils: ['Ann', 'Sam'] })
  await teacher.button('Sets').click()
  const sets = page.getByRole('group', { name: '7A' })
  await expect(sets).toBeVisible()
  await other('PUT', 'classes/sets', { name: '7A', sets: ['own'] })
  await sets.getByLabel('Our own questions').click()
  await expect(teacher.alert).toContainText('Someone else has changed')
  await expect(sets.getByLabel('Built-in questions')).not.toBeChecked()

  await teacher.button('Pupils').click()
  await teacher.button('Rename class 7A').click()
  await page.getByLabel('Class name').fill('8A')
  await teacher.button('Save').click()
  await teacher.button('Rename or move Ann').click()
  await page.getByLabel('Username').fill('Annie')
  await page.getByLabel('Class', { exact: true }).fill('8B')
  await teacher.button('Save').click()
  await expect(teacher.button('Rename class 8B')).toBeVisible()
  await teacher.button('New class').click()
  await page.getByLabel('Class name').fill('8A')
  await page.getByLabel('Names, one on each line').fill('Ann\nSam')
  await teacher.button('Check names').click()
  await expect(page.getByRole('textbox', { name: 'Pupil 2' })).toHaveValue('Sam')
  await teacher.button('Create class').click()
  await page.getByRole('group', { name: 'Sam' }).getByLabel('A new pupil').check()
  await teacher.button('The rest are the same pupils').click()
  await expectUsable(page, 'namesakes')
  await teacher.button('Create class').click()
  await expect(page.locator('.login-cards li')).toContainText(['Sam 2'])
})

test('a stale page makes no class again, and deleted questions come back only when confirmed', async ({
  school,
}) => {
  const teacher = await openAdmin(school, 'Questions')
  const { page } = teacher
  const other = await logIn(school.url, TEACHER)
  await enrol(other, 1)
  await page.getByRole('searchbox').fill('strangers-10')
  await teacher.button('Delete strangers-10').click()
  await teacher.button('Delete question').click()
  await teacher.button('Restore built-in questions').click()
  await expect(teacher.dialog.getByRole('listitem')).toHaveText([/keeps pushing for a photo/])
  await expectUsable(page, 'restoring')
  await teacher.dialog.getByRole('button', { name: 'Restore built-in questions' }).click()
  await expect(teacher.button('Delete strangers-10')).toBeVisible()

  await teacher.button('Pupils').click()
  await expect(teacher.button('Rename class Class')).toBeVisible()
  await other('PUT', 'classes/name', { name: 'Class', newName: 'Owls' })
  await teacher.button('New class').click()
  await page.getByLabel('Class name').fill('class')
  await page.getByLabel('Names, one on each line').fill('Cy')
  await teacher.button('Check names').click()
  await teacher.button('Create class').click()
  await expect(teacher.alert).toContainText('There is no such class')
  await expect(page.locator('datalist option')).toHaveAttribute('value', 'Owls')
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('a game outlives its server, and a logout leaves nothing in any tab, cache or store', async ({
    school,
  }) => {
    addTeacher(school.folder)
    const [card] = await enrol(await logIn(school.url, TEACHER), 1)
    const pupil = await school.visit('127.0.0.1')
    const { page } = pupil
    await pupil.isCached()
    await enter(pupil, card)
    await pupil.button('Play').click()
    await answer(pupil)

    await school.kill()
    await pupil.press('1')
    await expect(pupil.alert).toContainText('Trying again')
    await school.restart()
    await goOn(pupil)
    const before = await situation(page).textContent()
    await school.kill()
    await page.reload()
    await expect(pupil.alert).toContainText('cannot be reached')
    await pupil.button('Play on your own').click()
    await expect(page.getByText('Your teacher will not see')).toBeVisible()
    await school.restart()
    await pupil.button('Rejoin the classroom').click()
    await pupil.button('Play').click()
    await expect(situation(page)).toHaveText(before)
    await expect(page.locator('.gauges')).toContainText('Turn 2')

    const other = new App(await page.context().newPage(), pupil.url)
    await other.open('#/choices')
    await other.button('Play').click()
    await expect(situation(other.page)).toHaveText(before)
    await pupil.button('Back').click()
    await Promise.all([page.waitForEvent('load'), pupil.button('Log out').click()])
    await other.isIn('login')
    await pupil.isIn('login')
    await page.goForward()
    await expect(page.getByLabel('Username')).toHaveValue('')
    expect(await page.context().cookies()).toEqual([])
    expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toMatch(
      /Pupil|reputation/,
    )
    const cached = await page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    )
    expect([cached.length > 0, cached.filter((url) => url.includes('/api/'))]).toEqual([true, []])

    await enter(pupil, TEACHER)
    await pupil.button('Play').click()
    await showsGauges(page, 50, 0)
    for (let turn = 0; turn < 6; turn++) await answer(pupil)
    await page.reload()
    await expect(pupil.status).toContainText('You win')
  })
})
