import { App, expect, test, X_WINS } from './support/app.ts'

const html = (page) => page.locator('html')

for (const [locale, lang] of [
  ['es-AR', 'es'],
  ['zh-CN', 'zh-Hans'],
  ['zh-TW', 'en'],
  ['fr-FR', 'en'],
]) {
  test(`a browser in ${locale} gets ${lang}`, async ({ browser, host }) => {
    const page = await browser.newPage({ locale })
    const app = await new App(page, host.url, lang).open()
    await expect(app.button('Menu')).toBeVisible()
    await expect(html(page)).toHaveAttribute('lang', lang)
    await page.close()
  })
}

test('English fetches no language, and a choice is kept and followed by every tab', async ({
  app,
  page,
  newTab,
}) => {
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  await app.open()
  await app.play(5)
  const other = await newTab()
  expect(fetched.filter((url) => /assets\/(es|ar|zh-Hans|languages)-/.test(url))).toEqual([])

  await app.chooseLanguage('العربية')
  for (const tab of [page, other.page]) await expect(html(tab)).toHaveAttribute('dir', 'rtl')
  expect(fetched.filter((url) => /assets\/ar-/.test(url))).toHaveLength(1)
  await app.hasMarks('....X....')

  const arabic = new App(page, app.url, 'ar')
  await arabic.reload()
  await arabic.chooseLanguage('Same as the browser')
  await expect(other.button('Menu')).toBeVisible()
  await expect(html(other.page)).toHaveAttribute('dir', 'ltr')
})

async function chooseSpanish(app, ...tabs) {
  await app.chooseLanguage('Español')
  for (const { page } of [app, ...tabs]) await expect(html(page)).toHaveAttribute('lang', 'es')
}

test('a change of language leaves what has been typed, here and in another tab', async ({
  app,
  page,
  newTab,
}) => {
  const other = await newTab()
  await other.choose('Past games', 'Moves as text')
  const moves = other.dialog.locator('textarea:not([readonly])')
  await moves.fill('5, 1, 9')
  await app.open()
  await app.button('Statechart').click()
  const event = page.locator('.chart-panel form input')
  await event.fill('{"type": "PL')

  await chooseSpanish(app, other)
  await expect(event).toHaveValue('{"type": "PL')
  await expect(moves).toHaveValue('5, 1, 9')
  await expect(moves).toBeFocused()
})

test('a change of language leaves an earlier day’s puzzle open, here and in another tab', async ({
  app,
  page,
  context,
  newTab,
}) => {
  await context.clock.setFixedTime('2026-12-09T12:00')
  const other = await newTab()
  for (const tab of [app, other]) {
    await tab.open('#/?daily=2026-12-07')
    await tab.isIn('screens.daily.open')
  }
  const marks = await app.marks()
  await chooseSpanish(app, other)
  for (const tab of [app, other]) {
    await expect(tab.dialog).toContainText('7 de dic')
    await tab.hasMarks(marks)
  }
  await expect(page).toHaveURL(/daily=2026-12-07/)
})

/** All the words of the stage, and the names of the running machines in the panel. */
const wordsOf = (page) =>
  page.$$eval(
    '.stage, .stage [aria-label], .stage [title], [data-status=active]:not(.chartless) > span',
    (all) => all.map((each) => [each.ariaLabel, each.title, each.textContent].join()),
  )

for (const route of [
  '',
  '?daily',
  '?past',
  'whack-a-mole',
  'wheel',
  'typing',
  'hangman',
  'rulebound',
  'choices',
]) {
  test(`#/${route} reads the same after a change of language as it does from the start`, async ({
    app,
    browser,
  }) => {
    const spanish = new App(await browser.newPage({ locale: 'es' }), app.url, 'es')
    for (const each of [app, spanish]) {
      await each.page.clock.setFixedTime('2026-12-09T12:00')
      await each.open()
      await each.play(...X_WINS)
      await each.button('Statechart').click()
      await each.open(`#/${route}`)
      await expect(each.page.locator('[data-actor-id]').first()).toBeVisible()
    }
    await chooseSpanish(app)
    // Both pages are read afresh, as either may still be loading a part.
    await expect(async () => expect(await wordsOf(app.page)).toEqual(await wordsOf(spanish.page))).toPass()
    await spanish.page.close()
  })
}

test('a language that cannot be fetched leaves the game playable in English', async ({ browser, host }) => {
  const page = await browser.newPage({ locale: 'es' })
  await page.route('**/assets/es-*.js', (route) => route.abort())
  const app = await new App(page, host.url).open()
  await expect(app.alert).toContainText('could not be loaded')
  await app.play(5)
  await app.hasMarks('....X....')
  await page.close()
})

test.describe('in Arabic', () => {
  test.use({ language: 'ar', serviceWorkers: 'allow' })

  test('the board is not mirrored, and a child can lose offline and read why', async ({
    app,
    page,
    host,
  }) => {
    await app.open()
    await app.isCached()
    await host.stop()
    await app.reload()
    const [first, third] = [await app.square(1).boundingBox(), await app.square(3).boundingBox()]
    expect(first.x).toBeLessThan(third.x)
    await app.press(1, 5, 9, 3, 7, 4, 8)
    await app.button('Review').click()
    await expect(app.status).toContainText(/\p{Script=Arabic}{3}/u)
    // The only Latin letters are the app's name and the two marks.
    expect((await page.locator('main').innerText()).replace('Crosshatch', '')).not.toMatch(/[a-z]{2}/i)
  })
})
