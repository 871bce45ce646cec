import { App, expect, test } from './support/app.ts'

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

  await app.choose('Language')
  await app.button('العربية').click()
  for (const tab of [page, other.page]) await expect(html(tab)).toHaveAttribute('dir', 'rtl')
  expect(fetched.filter((url) => /assets\/ar-/.test(url))).toHaveLength(1)
  await app.hasMarks('....X....')

  const arabic = new App(page, app.url, 'ar')
  await arabic.reload()
  await arabic.choose('Language')
  await arabic.button('Same as the browser').click()
  await expect(other.button('Menu')).toBeVisible()
  await expect(html(other.page)).toHaveAttribute('dir', 'ltr')
})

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
