import { expect, test as base } from '@playwright/test'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addTeacher, enrol, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { headlessLaunchOptions } from '#scripts/chromium.ts'
import { App } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { answer, showsGauges, situation } from './support/choices.ts'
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
      async visit(host = 'school.test') {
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
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await expect(page.getByText('no teacher yet')).toBeVisible()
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
  await page.getByLabel('Play only these').check()
  await expectUsable(page, 'preview')
  await teacher.button('Import 1 question').click()
  await expect(teacher.status).toHaveText('Imported 1 question.')

  await teacher.button('Pupils').click()
  await teacher.button('New class').click()
  await page.getByLabel('Class name').fill('7B')
  await page.getByLabel('Names, one on each line').fill('Ann, Bo, Cy')
  await teacher.button('Create class').click()
  await expect(page.getByLabel('Names, one on each line')).toHaveValue('Ann\nBo\nCy')
  await teacher.button('Create class').click()
  const cards = page.locator('.login-cards li')
  await expect(cards).toHaveCount(3)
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

  const pupil = await school.visit()
  await enter(pupil, { username: ' ANN ', password })
  await expect(pupil.page.locator('.terminal button')).toHaveText(['Play', 'Scores', 'Log out'])
  await pupil.button('Play').click()
  for (const choice of ['No', 'Yes', 'No', 'No', 'No', 'No']) {
    await expect(situation(pupil.page)).toHaveText('<b>Open it?</b>')
    await pupil.button(choice).click()
    await pupil.button('Next').click()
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
    await pupil.button('Next').click()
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
