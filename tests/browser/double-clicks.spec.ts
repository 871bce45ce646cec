import { cpSync } from 'node:fs'
import { addTeacher, enrol, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { Crawler } from './crawl/crawler.ts'
import { STARTS } from './crawl/starts.ts'
import { StillTab } from './crawl/tab.ts'
import { expect } from './support/app.ts'
import { test as base } from './support/friends.ts'

// Each test starts from one screen, and double-clicks every button that it can find from there.

const test = base.extend({
  /** `begin` takes a new tab to the first screen. */
  crawl: ({ browser, host, hasTouch }, use) =>
    use(async (begin, ignored) => {
      const faults = []
      const crawler = new Crawler(async () => {
        const context = await browser.newContext()
        context.on('weberror', (error) => faults.push(error.error().message))
        const tab = await StillTab.create(context, host.url, hasTouch)
        await begin(tab)
        return tab
      }, ignored.join())
      await crawler.run()
      expect(crawler.tried.size).toBeGreaterThan(0)
      expect(faults).toEqual([])
    }),
})

test.use({ timezoneId: 'UTC' })
test.describe.configure({ timeout: 900_000 })

function testFrom(name) {
  const { begin, ignored, hasRooms = false } = STARTS[name]
  test.describe(() => {
    test.use({ hasRooms })
    test(`a double click is one press, from ${name}`, ({ crawl, newDevice }) =>
      crawl((tab) => begin(tab, newDevice), ignored))
  })
}

Object.keys(STARTS).forEach(testFrom)

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })
  for (const name of ['a finished game', 'the daily puzzle', 'a solved puzzle']) testFrom(name)
})

test('a double click is one press, from the teacher’s pages', async ({ crawl }, info) => {
  const original = info.outputPath('classroom')
  addTeacher(original)
  let server = await startClassroom(original)
  await enrol(await logIn(() => server.url, TEACHER), 2)

  // The clicks change the classroom, so each tab gets a fresh copy of it.
  let copies = 0
  async function openAdmin(tab) {
    await server.stop()
    const folder = `${original}-${++copies}`
    cpSync(original, folder, { recursive: true })
    server = await startClassroom(folder)
    await tab.page.goto(`${server.url}class`)
    await tab.page.getByLabel('Username').fill(TEACHER.username)
    await tab.page.getByLabel('Password').fill(TEACHER.password)
    await tab.button('Log in').press('Enter')
    await tab.button('Admin').press('Enter')
  }
  await crawl(openAdmin, ['.tools', '.terminal']).finally(() => server.stop())
})
